n, m, h, k = map(int, input().split())

# 칸마다 도망자 수
count = [[0] * n for _ in range(n)]
runners = []
for _ in range(m):
    x, y, d = map(int, input().split())
    if d == 1:
        runners.append([x - 1, y - 1, 0, 1])
    else:
        runners.append([x - 1, y - 1, 1, 0])
    count[x - 1][y - 1] += 1
trees = set()
for _ in range(h):
    x, y = map(int, input().split())
    trees.add((x - 1, y - 1))
# board: count

# (0, 0)에서 가운데로 들어가는 달팽이를 만들고 뒤집는다
path = [(0, 0)]
used = {(0, 0)}
x, y, dx, dy = 0, 0, 1, 0
while len(path) < n * n:
    if 0 <= x + dx < n and 0 <= y + dy < n and (x + dx, y + dy) not in used:
        x += dx
        y += dy
        path.append((x, y))
        used.add((x, y))
    else:
        dx, dy = -dy, dx
path.reverse()

idx = 0
way = 1
total = 0
for turn in range(1, k + 1):
    a, b = path[idx]
    for i in range(len(runners)):
        x, y, dx, dy = runners[i]
        if abs(x - a) + abs(y - b) <= 3:
            if not (0 <= x + dx < n and 0 <= y + dy < n):
                dx = -dx
                dy = -dy
            if (x + dx, y + dy) != (a, b):
                count[x][y] -= 1
                x += dx
                y += dy
                count[x][y] += 1
            runners[i] = [x, y, dx, dy]

    idx += way
    if idx == 0 or idx == n * n - 1:
        way = -way
    a, b = path[idx]
    na, nb = path[idx + way]

    for x, y in [(a, b), (na, nb), (2 * na - a, 2 * nb - b)]:
        if 0 <= x < n and 0 <= y < n and (x, y) not in trees:
            total += turn * count[x][y]
            count[x][y] = 0
    runners = [p for p in runners if count[p[0]][p[1]] > 0]
    # board: count steps=3

print(total)
