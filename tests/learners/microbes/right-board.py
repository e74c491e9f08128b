# 상 하 좌 우
di = [0, -1, 1, 0, 0]
dj = [0, 0, 0, -1, 1]
back = [0, 2, 1, 4, 3]


def solve():
    N, M, K = map(int, input().split())
    cell = [[0] * N for _ in range(N)]
    groups = []
    for _ in range(K):
        i, j, num, d = map(int, input().split())
        cell[i][j] = num
        groups.append((num, i, j, d))
    # board: cell first=0 size=N,N

    for _ in range(M):
        # 큰 군집부터 옮기면 먼저 도착한 방향이 남는다
        groups.sort(reverse=True)
        for num, i, j, d in groups:
            cell[i][j] = 0
        arrived = []
        for num, i, j, d in groups:
            i += di[d]
            j += dj[d]
            if i == 0 or i == N - 1 or j == 0 or j == N - 1:
                num = num // 2
                d = back[d]
            if num == 0:
                continue
            if cell[i][j] == 0:
                arrived.append((i, j, d))
            cell[i][j] += num
        groups = [(cell[i][j], i, j, d) for i, j, d in arrived]
        # board: cell

    total = 0
    for row in cell:
        total += sum(row)
    return total


T = int(input())
for tc in range(1, T + 1):
    print(f'#{tc} {solve()}')
