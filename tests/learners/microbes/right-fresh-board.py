dr = [0, -1, 1, 0, 0]
dc = [0, 0, 0, -1, 1]
back = [0, 2, 1, 4, 3]

T = int(input())
for tc in range(1, T + 1):
    N, M, K = map(int, input().split())
    groups = [list(map(int, input().split())) for _ in range(K)]
    for _ in range(M):
        board = [[[] for _ in range(N)] for _ in range(N)]
        for r, c, cnt, d in groups:
            r += dr[d]
            c += dc[d]
            if r == 0 or c == 0 or r == N - 1 or c == N - 1:
                cnt //= 2
                d = back[d]
            if cnt > 0:
                board[r][c].append([cnt, d])
        groups = []
        for r in range(N):
            for c in range(N):
                if board[r][c]:
                    board[r][c].sort(reverse=True)
                    total = 0
                    for cnt, d in board[r][c]:
                        total += cnt
                    groups.append([r, c, total, board[r][c][0][1]])
    print('#{} {}'.format(tc, sum(g[2] for g in groups)))
