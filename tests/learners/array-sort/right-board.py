def operate(a):
    result = []
    max_len = 0
    for row in a:
        dic = {}
        for num in row:
            if num == 0:  # 0은 무시
                continue
            if num in dic:
                dic[num] += 1
            else:
                dic[num] = 1
        pairs = sorted(dic.items(), key=lambda p: (p[1], p[0]))
        line = []
        for p in pairs:
            line.append(p[0])
            line.append(p[1])
        line = line[:100]
        max_len = max(max_len, len(line))
        result.append(line)
    # 빈 곳 0 채우기
    for line in result:
        while len(line) < max_len:
            line.append(0)
    return result


r, c, k = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(3)]
# board: A first=-1

sec = 0
while True:
    if r <= len(A) and c <= len(A[0]) and A[r - 1][c - 1] == k:
        print(sec)
        break
    sec += 1
    if sec > 100:
        print(-1)
        break
    if len(A) >= len(A[0]):
        A = operate(A)
    else:
        # 뒤집어서 R 연산 하고 다시 뒤집기
        A = operate(list(zip(*A)))
        A = [list(col) for col in zip(*A)]
    # board: A steps=2
