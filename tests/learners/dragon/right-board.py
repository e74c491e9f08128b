import sys

input = sys.stdin.readline

# 우 상 좌 하
dx = [1, 0, -1, 0]
dy = [0, -1, 0, 1]

n = int(input())
graph = [[0] * 101 for _ in range(101)]
# board: graph first=-1 marked!=0

for _ in range(n):
    x, y, d, g = map(int, input().split())

    # 방향을 먼저 전부 구해 놓는다
    curve = [d]
    for i in range(g):
        tmp = []
        for j in range(len(curve) - 1, -1, -1):
            tmp.append((curve[j] + 1) % 4)
        curve = curve + tmp

    graph[y][x] = 1
    for k in range(len(curve)):
        x = x + dx[curve[k]]
        y = y + dy[curve[k]]
        if 0 <= x <= 100 and 0 <= y <= 100:
            graph[y][x] = 1
        # board: graph when=k&(k+1)==0

# board: graph
ans = 0
for i in range(100):
    for j in range(100):
        # 네 꼭짓점 확인
        if graph[i][j] == 1 and graph[i + 1][j] == 1:
            if graph[i][j + 1] == 1 and graph[i + 1][j + 1] == 1:
                ans += 1

print(ans)
