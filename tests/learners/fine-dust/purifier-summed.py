R, C, T = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(R)]
up = [i for i in range(R) if arr[i][0] == -1][0]
down = up + 1

def spread():
    global arr
    new = [row[:] for row in arr]
    for r in range(R):
        for c in range(C):
            if arr[r][c] >= 5:
                a = arr[r][c] // 5
                for nr, nc in ((r-1, c), (r+1, c), (r, c-1), (r, c+1)):
                    if 0 <= nr < R and 0 <= nc < C and arr[nr][nc] != -1:
                        new[nr][nc] += a
                        new[r][c] -= a
    arr = new

def wind():
    for r in range(up-1, 0, -1): arr[r][0] = arr[r-1][0]
    for c in range(C-1): arr[0][c] = arr[0][c+1]
    for r in range(up): arr[r][C-1] = arr[r+1][C-1]
    for c in range(C-1, 1, -1): arr[up][c] = arr[up][c-1]
    arr[up][1] = 0
    for r in range(down+1, R-1): arr[r][0] = arr[r+1][0]
    for c in range(C-1): arr[R-1][c] = arr[R-1][c+1]
    for r in range(R-1, down, -1): arr[r][C-1] = arr[r-1][C-1]
    for c in range(C-1, 1, -1): arr[down][c] = arr[down][c-1]
    arr[down][1] = 0

for t in range(T):
    spread()
    wind()
print(sum(map(sum, arr)))
