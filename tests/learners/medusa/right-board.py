from collections import deque

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)

n, m = map(int, input().split())
sx, sy, ex, ey = map(int, input().split())
nums = list(map(int, input().split()))
road = [list(map(int, input().split())) for _ in range(n)]

army = [[0] * n for _ in range(n)]
for i in range(m):
    army[nums[2 * i]][nums[2 * i + 1]] += 1
# board: army


def find_route():
    before = {(sx, sy): None}
    q = deque([(sx, sy)])
    while q:
        x, y = q.popleft()
        if x == ex and y == ey:
            route = []
            cur = (x, y)
            while cur != (sx, sy):
                route.append(cur)
                cur = before[cur]
            return route[::-1]
        for a, b in [UP, DOWN, LEFT, RIGHT]:
            nx, ny = x + a, y + b
            if 0 <= nx < n and 0 <= ny < n:
                if road[nx][ny] == 0 and (nx, ny) not in before:
                    before[(nx, ny)] = (x, y)
                    q.append((nx, ny))
    return []


def get_sight(x, y, way):
    # (앞으로 몇 칸, 옆으로 몇 칸) -> 실제 좌표
    cone = {}
    for i in range(n):
        for j in range(n):
            if way == UP:
                front, side = x - i, j - y
            elif way == DOWN:
                front, side = i - x, j - y
            elif way == LEFT:
                front, side = y - j, i - x
            else:
                front, side = j - y, i - x
            if front >= 1 and abs(side) <= front:
                cone[(front, side)] = (i, j)

    # 가까운 전사부터 자기 뒤를 지운다
    for front, side in sorted(cone):
        if (front, side) not in cone:
            continue
        i, j = cone[(front, side)]
        if army[i][j] == 0:
            continue
        for k in range(1, n - front):
            if side == 0:
                left, right = 0, 0
            elif side > 0:
                left, right = side, side + k
            else:
                left, right = side - k, side
            for t in range(left, right + 1):
                if (front + k, t) in cone:
                    del cone[(front + k, t)]
    return set(cone.values())


route = find_route()
if len(route) == 0:
    print(-1)
else:
    for x, y in route[:-1]:
        army[x][y] = 0

        stone = -1
        sight = set()
        for way in [UP, DOWN, LEFT, RIGHT]:
            cells = get_sight(x, y, way)
            people = sum(army[i][j] for i, j in cells)
            if people > stone:
                stone = people
                sight = cells

        moved = 0
        new_army = [[0] * n for _ in range(n)]
        for i in range(n):
            for j in range(n):
                if army[i][j] == 0:
                    continue
                ci, cj = i, j
                if (i, j) not in sight:
                    for order in [[UP, DOWN, LEFT, RIGHT], [LEFT, RIGHT, UP, DOWN]]:
                        for a, b in order:
                            if (ci + a, cj + b) in sight:
                                continue
                            if abs(ci + a - x) + abs(cj + b - y) < abs(ci - x) + abs(cj - y):
                                ci += a
                                cj += b
                                moved += army[i][j]
                                break
                new_army[ci][cj] += army[i][j]
        army = new_army
        # board: army steps=3

        attack = army[x][y]
        army[x][y] = 0
        # board: army
        print(moved, stone, attack)
    print(0)
