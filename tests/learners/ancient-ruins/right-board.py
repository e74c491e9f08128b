K, M = map(int, input().split())
arr = []
for _ in range(5):
    arr.append(list(map(int, input().split())))
spare = list(map(int, input().split()))
# board: arr


def turned(x, y, angle):
    # (x, y)는 3x3의 왼쪽 위
    new = [row[:] for row in arr]
    for i in range(3):
        for j in range(3):
            if angle == 90:
                new[x + i][y + j] = arr[x + 2 - j][y + i]
            elif angle == 180:
                new[x + i][y + j] = arr[x + 2 - i][y + 2 - j]
            else:
                new[x + i][y + j] = arr[x + j][y + 2 - i]
    return new


def dfs(g, x, y, group):
    group.append((x, y))
    for nx, ny in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
        if 0 <= nx < 5 and 0 <= ny < 5:
            if g[nx][ny] == g[x][y] and (nx, ny) not in group:
                dfs(g, nx, ny, group)


def find_relics(g):
    cells = []
    for x in range(5):
        for y in range(5):
            if (x, y) not in cells:
                group = []
                dfs(g, x, y, group)
                if len(group) > 2:
                    cells += group
    return cells


answer = []
for _ in range(K):
    cand = []
    for x in range(3):
        for y in range(3):
            for angle in [90, 180, 270]:
                cand.append((-len(find_relics(turned(x, y, angle))), angle, y, x))
    cand.sort()
    value, angle, y, x = cand[0]
    if value == 0:
        break
    arr = turned(x, y, angle)
    # board: arr

    answer.append(0)
    holes = find_relics(arr)
    while len(holes) > 0:
        answer[-1] += len(holes)
        for x, y in holes:
            arr[x][y] = 0
        # board: arr
        holes.sort(key=lambda p: (p[1], -p[0]))
        for x, y in holes:
            arr[x][y] = spare.pop(0)
        # board: arr
        holes = find_relics(arr)

print(*answer)
