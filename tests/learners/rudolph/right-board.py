n, m, p, c, d = map(int, input().split())
grid = [[0] * n for _ in range(n)]

x, y = map(int, input().split())
deer = (x - 1, y - 1)
grid[x - 1][y - 1] = -1

santa = {}  # 탈락하지 않은 산타의 위치
for _ in range(p):
    num, x, y = map(int, input().split())
    santa[num] = (x - 1, y - 1)
    grid[x - 1][y - 1] = num
# board: grid spare=-1

point = [0] * (p + 1)
sleep = [0] * (p + 1)


def far(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def fly(num, dx, dy, length):
    x = deer[0] + dx * length
    y = deer[1] + dy * length
    hand = num
    while hand != 0:
        if x < 0 or y < 0 or x >= n or y >= n:
            del santa[hand]
            break
        santa[hand] = (x, y)
        temp = grid[x][y]
        grid[x][y] = hand
        hand = temp
        x += dx
        y += dy


for turn in range(m):
    if len(santa) == 0:
        break

    # 루돌프
    spots = list(santa.values())
    spots.sort(key=lambda s: (far(s, deer), -s[0], -s[1]))
    ways = []
    for dx in [-1, 0, 1]:
        for dy in [-1, 0, 1]:
            if dx != 0 or dy != 0:
                ways.append((far((deer[0] + dx, deer[1] + dy), spots[0]), dx, dy))
    gap, dx, dy = min(ways)
    grid[deer[0]][deer[1]] = 0
    deer = (deer[0] + dx, deer[1] + dy)
    hit = grid[deer[0]][deer[1]]
    grid[deer[0]][deer[1]] = -1
    if hit > 0:
        point[hit] += c
        sleep[hit] = 2
        fly(hit, dx, dy, c)
    # board: grid when=turn==0
    # board: grid when=turn>0 steps=2

    # 산타
    for num in range(1, p + 1):
        if num not in santa or sleep[num] > 0:
            continue
        x, y = santa[num]
        ways = []
        for dx, dy in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < n and grid[nx][ny] <= 0:
                if far((nx, ny), deer) < far((x, y), deer):
                    ways.append((far((nx, ny), deer), len(ways), nx, ny))
        if len(ways) == 0:
            continue
        ways.sort()
        nx, ny = ways[0][2], ways[0][3]
        grid[x][y] = 0
        if grid[nx][ny] == -1:
            point[num] += d
            sleep[num] = 2
            fly(num, x - nx, y - ny, d)
        else:
            grid[nx][ny] = num
            santa[num] = (nx, ny)
    # board: grid

    for num in santa:
        point[num] += 1
        if sleep[num] > 0:
            sleep[num] -= 1

print(*point[1:])
