from collections import deque

dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]


def find_fish(board, sr, sc, size):
    n = len(board)
    visited = [[False] * n for _ in range(n)]
    visited[sr][sc] = True
    q = deque([(sr, sc, 0)])
    can_eat = []
    while q:
        r, c, d = q.popleft()
        if can_eat and d >= can_eat[0][0]:  # 더 멀리 볼 필요 없음
            break
        for k in range(4):
            nr = r + dr[k]
            nc = c + dc[k]
            if nr < 0 or nr >= n or nc < 0 or nc >= n:
                continue
            if visited[nr][nc] or board[nr][nc] > size:
                continue
            visited[nr][nc] = True
            q.append((nr, nc, d + 1))
            if 0 < board[nr][nc] < size:
                can_eat.append((d + 1, nr, nc))
    can_eat.sort()
    return can_eat


def main():
    n = int(input())
    space = [list(map(int, input().split())) for _ in range(n)]
    r, c = 0, 0
    for i in range(n):
        for j in range(n):
            if space[i][j] == 9:
                r, c = i, j
    space[r][c] = 0
    # board: space/board size=n,n spare=9

    size = 2
    exp = 0
    result = 0
    while True:
        fishes = find_fish(space, r, c, size)
        if len(fishes) == 0:
            break
        d, r, c = fishes[0]
        result += d
        space[r][c] = 0
        exp += 1
        if exp == size:
            size += 1
            exp = 0
        # board: space/board
    print(result)


main()
