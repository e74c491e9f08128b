from collections import Counter
r, c, k = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(3)]
def calc(A):
    new = []
    longest = 0
    for row in A:
        cnt = Counter(row)
        del cnt[0]
        line = []
        for v, n in sorted(cnt.items(), key=lambda x: (x[1], x[0])):
            line += [v, n]
        longest = len(line)
        new.append(line)
    for line in new:
        line += [0] * (longest - len(line))
    return [line[:longest][:100] for line in new]
for t in range(101):
    if r <= len(A) and c <= len(A[0]) and A[r-1][c-1] == k:
        print(t)
        break
    if len(A) >= len(A[0]):
        A = calc(A)
    else:
        A = list(map(list, zip(*A)))
        A = calc(A)
        A = list(map(list, zip(*A)))
else:
    print(-1)
