from collections import deque

N = int(input())
K = int(input())

# 바깥을 벽으로 감싼다
field = [['#'] * (N + 2)]
for _ in range(N):
    field.append(['#'] + ['.'] * N + ['#'])
field.append(['#'] * (N + 2))

for _ in range(K):
    r, c = map(int, input().split())
    field[r][c] = 'A'

L = int(input())
info = deque()
for _ in range(L):
    a, b = input().split()
    info.append((int(a), b))

r, c = 1, 1
dr, dc = 0, 1
field[r][c] = 'S'
snake = deque([(r, c)])
time = 0

while True:
    # board: field size=N,N from=1 marked==S
    time += 1
    r += dr
    c += dc
    if field[r][c] == '#' or field[r][c] == 'S':
        break
    if field[r][c] == 'A':
        field[r][c] = 'S'
        snake.append((r, c))
    else:
        field[r][c] = 'S'
        snake.append((r, c))
        tr, tc = snake.popleft()
        field[tr][tc] = '.'

    if len(info) > 0 and info[0][0] == time:
        if info[0][1] == 'D':  # 오른쪽
            dr, dc = dc, -dr
        else:
            dr, dc = -dc, dr
        info.popleft()

# board: field
print(time)
