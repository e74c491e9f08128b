dr = [0, -1, 1, 0, 0]
dc = [0, 0, 0, -1, 1]
rev = [0, 2, 1, 4, 3]
for tc in range(1, int(input()) + 1):
    N, M, K = map(int, input().split())
    cnt = [[0] * N for _ in range(N)]
    way = [[0] * N for _ in range(N)]
    for _ in range(K):
        r, c, n, d = map(int, input().split())
        cnt[r][c] = n
        way[r][c] = d
    for _ in range(M):
        ncnt = [[0] * N for _ in range(N)]
        nway = [[0] * N for _ in range(N)]
        big = [[0] * N for _ in range(N)]
        for r in range(N):
            for c in range(N):
                if cnt[r][c]:
                    n, d = cnt[r][c], way[r][c]
                    a, b = r + dr[d], c + dc[d]
                    if a in (0, N-1) or b in (0, N-1):
                        n //= 2
                        d = rev[d]
                    ncnt[a][b] += n
                    if n > big[a][b]:
                        big[a][b] = n
                        nway[a][b] = d
        for r in range(N - 1):
            cnt[r] = ncnt[r][:]
            way[r] = nway[r][:]
    print(f'#{tc} {sum(map(sum, cnt))}')
