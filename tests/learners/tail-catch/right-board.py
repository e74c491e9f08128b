n, m, k = map(int, input().split())
board = []
for _ in range(n):
    board.append(list(map(int, input().split())))
# board: board

# 길 위의 칸마다 이어진 두 칸을 미리 구해 둔다
link = {}
heads = []
tails = []
for x in range(n):
    for y in range(n):
        if board[x][y] == 0:
            continue
        link[(x, y)] = []
        for nx, ny in [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)]:
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] != 0:
                link[(x, y)].append((nx, ny))
        if board[x][y] == 1:
            heads.append((x, y))
        if board[x][y] == 3:
            tails.append((x, y))


def find_next(pos, nums):
    for x, y in link[pos]:
        if board[x][y] in nums:
            return (x, y)


def get_people(head):
    people = [head, find_next(head, [2])]
    while board[people[-1][0]][people[-1][1]] != 3:
        one, two = link[people[-1]]
        if one == people[-2]:
            people.append(two)
        else:
            people.append(one)
    return people


# 공이 지나가는 길 4n개
balls = []
for i in range(n):
    balls.append([(i, j) for j in range(n)])
for i in range(n):
    balls.append([(j, i) for j in range(n - 1, -1, -1)])
for i in range(n - 1, -1, -1):
    balls.append([(i, j) for j in range(n - 1, -1, -1)])
for i in range(n - 1, -1, -1):
    balls.append([(j, i) for j in range(n)])

score = 0
for rnd in range(k):
    # 꼬리를 먼저 당기고 머리를 옮긴다
    for i in range(m):
        x, y = tails[i]
        nx, ny = find_next((x, y), [2])
        board[x][y] = 4
        board[nx][ny] = 3
        tails[i] = (nx, ny)
    for i in range(m):
        x, y = heads[i]
        nx, ny = find_next((x, y), [4])
        board[x][y] = 2
        board[nx][ny] = 1
        heads[i] = (nx, ny)
    # board: board

    hit = None
    for x, y in balls[rnd % len(balls)]:
        if board[x][y] in [1, 2, 3]:
            hit = (x, y)
            break

    if hit is not None:
        for i in range(m):
            people = get_people(heads[i])
            if hit in people:
                score += (people.index(hit) + 1) ** 2
                hx, hy = people[0]
                tx, ty = people[-1]
                board[hx][hy] = 3
                board[tx][ty] = 1
                heads[i] = (tx, ty)
                tails.remove((tx, ty))
                tails.append((hx, hy))
                break
    # board: board

print(score)
