import sys
input = sys.stdin.readline

R, C, T = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(R)]

top = 0
for i in range(R):
    if room[i][0] == -1:
        top = i
        break
bottom = top + 1
room[top][0] = 0
room[bottom][0] = 0

# 바람이 지나가는 칸을 순서대로 저장
path1 = [(top, j) for j in range(1, C)]
path1 += [(i, C - 1) for i in range(top - 1, -1, -1)]
path1 += [(0, j) for j in range(C - 2, -1, -1)]
path1 += [(i, 0) for i in range(1, top)]
path2 = [(bottom, j) for j in range(1, C)]
path2 += [(i, C - 1) for i in range(bottom + 1, R)]
path2 += [(R - 1, j) for j in range(C - 2, -1, -1)]
path2 += [(i, 0) for i in range(R - 2, bottom, -1)]

# board: room size=R,C spare=-1
for _ in range(T):
    diff = [[0] * C for _ in range(R)]
    for x in range(R):
        for y in range(C):
            if room[x][y] >= 5:
                a = room[x][y] // 5
                for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                    if 0 <= nx < R and 0 <= ny < C:
                        if ny == 0 and (nx == top or nx == bottom):
                            continue
                        diff[nx][ny] += a
                        diff[x][y] -= a

    # 가운데는 그냥 더하고, 테두리는 더하면서 민다
    for x in range(1, R - 1):
        if x != top and x != bottom:
            for y in range(1, C - 1):
                room[x][y] += diff[x][y]
    before = 0
    for x, y in path1:
        now = room[x][y] + diff[x][y]
        room[x][y] = before
        before = now
    before = 0
    for x, y in path2:
        now = room[x][y] + diff[x][y]
        room[x][y] = before
        before = now
    # board: room steps=2

answer = 0
for i in range(R):
    answer += sum(room[i])
print(answer)
