n, m, k = map(int, input().split())
wall = [list(map(int, input().split())) for _ in range(n)]

people = [[0] * n for _ in range(n)]
for _ in range(m):
    x, y = map(int, input().split())
    people[x - 1][y - 1] += 1

ex, ey = map(int, input().split())
ex -= 1
ey -= 1
# board: wall


def find_square():
    found = []
    for x in range(n):
        for y in range(n):
            if people[x][y] == 0:
                continue
            size = max(abs(x - ex), abs(y - ey)) + 1
            # 두 칸을 담은 채로 최대한 위, 왼쪽으로 붙인다
            sx = max(0, max(x, ex) - size + 1)
            sy = max(0, max(y, ey) - size + 1)
            found.append((size, sx, sy))
    found.sort()
    return found[0]


def spin(arr, size, sx, sy):
    piece = [row[sy:sy + size] for row in arr[sx:sx + size]]
    piece = list(zip(*piece[::-1]))
    for i in range(size):
        for j in range(size):
            arr[sx + i][sy + j] = piece[i][j]


answer = 0
for _ in range(k):
    after = [[0] * n for _ in range(n)]
    for x in range(n):
        for y in range(n):
            nx, ny = x, y
            if x > ex and wall[x - 1][y] == 0:
                nx = x - 1
            elif x < ex and wall[x + 1][y] == 0:
                nx = x + 1
            elif y > ey and wall[x][y - 1] == 0:
                ny = y - 1
            elif y < ey and wall[x][y + 1] == 0:
                ny = y + 1
            if (nx, ny) != (x, y):
                answer += people[x][y]
            after[nx][ny] += people[x][y]
    after[ex][ey] = 0
    people = after

    if sum(map(sum, people)) == 0:
        break

    size, sx, sy = find_square()
    people[ex][ey] = -1  # 출구도 같이 돌리려고 잠깐 표시
    spin(wall, size, sx, sy)
    spin(people, size, sx, sy)
    for x in range(sx, sx + size):
        for y in range(sy, sy + size):
            wall[x][y] = max(0, wall[x][y] - 1)
            if people[x][y] == -1:
                people[x][y] = 0
                ex, ey = x, y
    # board: wall steps=2

print(answer)
print(ex + 1, ey + 1)
