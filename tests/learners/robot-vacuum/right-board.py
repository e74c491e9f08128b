dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]


def turn_left(d):
    if d == 0:
        return 3
    return d - 1


def solution():
    n, m = map(int, input().split())
    x, y, d = map(int, input().split())
    graph = []
    for _ in range(n):
        graph.append(list(map(int, input().split())))

    # 몇 번째로 청소했는지 적는다
    order = [[0] * m for _ in range(n)]
    # board: order size=n,m marked!=0 changes steps=?
    count = 1
    order[x][y] = count
    # board: order
    turn_time = 0
    while True:
        d = turn_left(d)
        nx = x + dx[d]
        ny = y + dy[d]
        if graph[nx][ny] == 0 and order[nx][ny] == 0:
            count += 1
            order[nx][ny] = count
            # board: order
            x, y = nx, ny
            turn_time = 0
            continue
        turn_time += 1
        if turn_time == 4:
            nx = x - dx[d]
            ny = y - dy[d]
            if graph[nx][ny] == 1:  # 뒤가 벽
                break
            x, y = nx, ny
            turn_time = 0
    return count


print(solution())
