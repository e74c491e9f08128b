from collections import deque

N, T = map(int, input().split())
F = [list(input().strip()) for _ in range(N)]
B = [list(map(int, input().split())) for _ in range(N)]
# board: B steps=?

move = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def mix(a, b):
    result = ''
    for ch in 'TCM':
        if ch in a or ch in b:
            result += ch
    return result


def make_groups():
    groups = []
    seen = [[0] * N for _ in range(N)]
    for i in range(N):
        for j in range(N):
            if seen[i][j] == 1:
                continue
            seen[i][j] = 1
            q = deque([(i, j)])
            members = []
            while q:
                r, c = q.popleft()
                members.append((r, c))
                for dr, dc in move:
                    nr = r + dr
                    nc = c + dc
                    if 0 <= nr < N and 0 <= nc < N:
                        if seen[nr][nc] == 0 and F[nr][nc] == F[i][j]:
                            seen[nr][nc] = 1
                            q.append((nr, nc))
            groups.append(members)
    return groups


for _ in range(T):
    # 아침
    for i in range(N):
        for j in range(N):
            B[i][j] += 1

    # 점심
    bosses = {1: [], 2: [], 3: []}
    for members in make_groups():
        members.sort(key=lambda p: (-B[p[0]][p[1]], p[0], p[1]))
        br, bc = members[0]
        for r, c in members[1:]:
            B[r][c] -= 1
            B[br][bc] += 1
        bosses[len(F[br][bc])].append((-B[br][bc], br, bc))

    # 저녁
    changed = set()
    for _, r, c in sorted(bosses[1]) + sorted(bosses[2]) + sorted(bosses[3]):
        if (r, c) in changed:
            continue
        dr, dc = move[B[r][c] % 4]
        x = B[r][c] - 1
        B[r][c] = 1
        nr = r + dr
        nc = c + dc
        while 0 <= nr < N and 0 <= nc < N and x != 0:
            if F[nr][nc] != F[r][c]:
                y = B[nr][nc]
                if x <= y:
                    F[nr][nc] = mix(F[nr][nc], F[r][c])
                    B[nr][nc] = y + x
                    x = 0
                else:
                    F[nr][nc] = F[r][c]
                    B[nr][nc] = y + 1
                    x = x - (y + 1)
                changed.add((nr, nc))
            nr += dr
            nc += dc
    # board: B

    answer = []
    for name in ['TCM', 'TC', 'TM', 'CM', 'M', 'C', 'T']:
        total = 0
        for i in range(N):
            for j in range(N):
                if F[i][j] == name:
                    total += B[i][j]
        answer.append(total)
    print(*answer)
