from collections import deque
from itertools import combinations

N, M = map(int, input().split())
lab = []
for _ in range(N):
    lab.append(list(map(int, input().split())))
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]

blank = []
virus = []
for i in range(N):
    for j in range(M):
        if lab[i][j] == 0:
            blank.append((i, j))
        elif lab[i][j] == 2:
            virus.append((i, j))


def bfs(tmp):
    q = deque(virus)
    while q:
        x, y = q.popleft()
        for k in range(4):
            nx = x + dx[k]
            ny = y + dy[k]
            if 0 <= nx < N and 0 <= ny < M:
                if tmp[nx][ny] == 0:
                    tmp[nx][ny] = 2
                    q.append((nx, ny))
    cnt = 0
    for row in tmp:
        cnt += row.count(0)
    return cnt


answer = 0
for walls in combinations(blank, 3):
    tmp = lab[:]
    for x, y in walls:
        tmp[x][y] = 1
    answer = max(answer, bfs(tmp))
print(answer)
