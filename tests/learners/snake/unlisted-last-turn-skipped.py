N = int(input())
board = [[0] * N for _ in range(N)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r-1][c-1] = 1
L = int(input())
cmd = [input().split() for _ in range(L)]
dx = [0, 1, 0, -1]; dy = [1, 0, -1, 0]
body = [[0, 0]]
d = t = idx = 0
while True:
    t += 1
    nx, ny = body[0][0] + dx[d], body[0][1] + dy[d]
    if not (0 <= nx < N and 0 <= ny < N) or [nx, ny] in body:
        break
    body.insert(0, [nx, ny])
    if board[nx][ny] == 1:
        board[nx][ny] = 0
    else:
        body.pop()
    if idx < L - 1 and int(cmd[idx][0]) == t:
        d = (d + (1 if cmd[idx][1] == 'D' else -1)) % 4
        idx += 1
print(t)
