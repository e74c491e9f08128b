import sys
input = sys.stdin.readline

# 왼쪽으로 갈 때 기준 (행, 열, 퍼센트)
left = [(-1, 1, 1), (1, 1, 1), (-2, 0, 2), (2, 0, 2), (0, -2, 5),
        (-1, 0, 7), (1, 0, 7), (-1, -1, 10), (1, -1, 10)]
right = [(x, -y, z) for x, y, z in left]
down = [(-y, x, z) for x, y, z in left]
up = [(y, x, z) for x, y, z in left]


def move(cnt, dx, dy, ratio):
    global sx, sy, ans
    for _ in range(cnt):
        sx += dx
        sy += dy
        if sy < 0:  # (0, 0) 지나면 끝
            break
        now = desert[sx][sy]
        desert[sx][sy] = 0
        spread = 0
        for x, y, z in ratio:
            nx = sx + x
            ny = sy + y
            amount = now * z // 100
            spread += amount
            if 0 <= nx < n and 0 <= ny < n:
                desert[nx][ny] += amount
            else:
                ans += amount
        nx = sx + dx
        ny = sy + dy
        if 0 <= nx < n and 0 <= ny < n:
            desert[nx][ny] += now - spread
        else:
            ans += now - spread
        # board: desert


n = int(input())
desert = [list(map(int, input().split())) for _ in range(n)]
# board: desert size=n,n
sx = n // 2
sy = n // 2
ans = 0
for i in range(1, n + 1):
    if i % 2 == 1:
        move(i, 0, -1, left)
        move(i, 1, 0, down)
    else:
        move(i, 0, 1, right)
        move(i, -1, 0, up)
print(ans)
