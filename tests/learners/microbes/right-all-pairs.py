def move(g, n):
    if g[3] == 1:
        g[0] -= 1
    elif g[3] == 2:
        g[0] += 1
    elif g[3] == 3:
        g[1] -= 1
    else:
        g[1] += 1
    if g[0] in [0, n - 1] or g[1] in [0, n - 1]:
        g[2] //= 2
        g[3] = g[3] + 1 if g[3] % 2 else g[3] - 1


def merge(arr):
    for i in range(len(arr)):
        if arr[i][2] == 0:
            continue
        biggest = arr[i][2]
        for j in range(i + 1, len(arr)):
            if arr[i][0] == arr[j][0] and arr[i][1] == arr[j][1]:
                if arr[j][2] > biggest:
                    biggest = arr[j][2]
                    arr[i][3] = arr[j][3]
                arr[i][2] += arr[j][2]
                arr[j][2] = 0
    return [g for g in arr if g[2] > 0]


for t in range(int(input())):
    n, m, k = map(int, input().split())
    arr = []
    for _ in range(k):
        arr.append(list(map(int, input().split())))
    for _ in range(m):
        for g in arr:
            move(g, n)
        arr = merge(arr)
    print(f'#{t + 1} {sum(g[2] for g in arr)}')
