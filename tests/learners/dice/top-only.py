N, M, x, y, K = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(N)]
orders = list(map(int, input().split()))

# east, west, north, south
nxt = {
    1: [4, 3, 5, 2],
    2: [4, 3, 1, 6],
    3: [1, 6, 5, 2],
    4: [6, 1, 5, 2],
    5: [4, 3, 6, 1],
    6: [3, 4, 5, 2],
}
dx = [0, 0, -1, 1]
dy = [1, -1, 0, 0]
dice = [0] * 7
up = 1

for o in orders:
    nx = x + dx[o - 1]
    ny = y + dy[o - 1]
    if nx < 0 or nx >= N or ny < 0 or ny >= M:
        continue
    x, y = nx, ny
    up = nxt[up][o - 1]
    down = 7 - up
    if graph[x][y] == 0:
        graph[x][y] = dice[down]
    else:
        dice[down] = graph[x][y]
        graph[x][y] = 0
    print(dice[up])
