from collections import deque

n, m = map(int, input().split())
a = [input().strip() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if a[i][j] == 'R':
            red = (i, j)
        elif a[i][j] == 'B':
            blue = (i, j)


def move(pos, dx, dy):
    x, y = pos
    dist = 0
    while a[x][y] != 'O' and a[x + dx][y + dy] != '#':
        x += dx
        y += dy
        dist += 1
    return x, y, dist


def bfs():
    q = deque([(red, blue, 1)])
    seen = {(red, blue)}
    while q:
        r, b, depth = q.popleft()
        if depth > 10:
            return -1
        for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            rx, ry, rd = move(r, dx, dy)
            bx, by, bd = move(b, dx, dy)
            if a[bx][by] == 'O':
                continue
            if a[rx][ry] == 'O':
                return depth
            if (rx, ry) == (bx, by):
                if rd > bd:
                    rx, ry = rx - dx, ry - dy
                else:
                    bx, by = bx - dx, by - dy
            state = ((rx, ry), (bx, by))
            if state not in seen:
                seen.add(state)
                q.append((state[0], state[1], depth + 1))


print(bfs())
