n, m, x, y, k = map(int, input().split())

board = []
for i in range(n):
    board.append(list(map(int, input().split())))
commands = list(map(int, input().split()))

# 동 서 북 남
dx = [0, 0, -1, 1]
dy = [1, -1, 0, 0]
# 위 북 동 서 남 아래
dice = [0, 0, 0, 0, 0, 0]


def turn(way):
    global dice
    if way == 1:
        dice = [dice[3], dice[1], dice[0], dice[5], dice[4], dice[2]]
    elif way == 2:
        dice = [dice[2], dice[1], dice[5], dice[0], dice[4], dice[3]]
    elif way == 3:
        dice = [dice[4], dice[0], dice[2], dice[3], dice[5], dice[1]]
    else:
        dice = [dice[1], dice[5], dice[2], dice[3], dice[0], dice[4]]


for cmd in commands:
    # board: board size=n,m
    nx = x + dx[cmd - 1]
    ny = y + dy[cmd - 1]
    if nx < 0 or nx >= n or ny < 0 or ny >= m:
        continue  # 바깥이면 무시
    x = nx
    y = ny
    turn(cmd)
    if board[x][y] == 0:
        board[x][y] = dice[5]
    else:
        dice[5] = board[x][y]
        board[x][y] = 0
    print(dice[0])
# board: board
