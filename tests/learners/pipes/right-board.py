from collections import deque

# 터널 종류별로 갈 수 있는 방향
pipe = {
    0: [],
    1: [(-1, 0), (1, 0), (0, -1), (0, 1)],
    2: [(-1, 0), (1, 0)],
    3: [(0, -1), (0, 1)],
    4: [(-1, 0), (0, 1)],
    5: [(1, 0), (0, 1)],
    6: [(1, 0), (0, -1)],
    7: [(-1, 0), (0, -1)],
}


def bfs(sr, sc):
    dist = [[-1] * M for _ in range(N)]
    # board: dist first=0 size=N,M marked>=0
    dist[sr][sc] = 0
    q = deque()
    q.append((sr, sc))
    cnt = 1
    while q:
        # board: dist every=len(q)
        r, c = q.popleft()
        if dist[r][c] >= L - 1:
            break
        for dr, dc in pipe[arr[r][c]]:
            nr = r + dr
            nc = c + dc
            if 0 <= nr < N and 0 <= nc < M and dist[nr][nc] == -1:
                # 반대쪽도 뚫려 있어야 함
                if (-dr, -dc) in pipe[arr[nr][nc]]:
                    dist[nr][nc] = dist[r][c] + 1
                    cnt += 1
                    q.append((nr, nc))
    # board: dist
    return cnt


T = int(input())
for tc in range(1, T + 1):
    N, M, R, C, L = map(int, input().split())
    arr = [list(map(int, input().split())) for _ in range(N)]
    print("#{} {}".format(tc, bfs(R, C)))
