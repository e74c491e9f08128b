import sys
from collections import deque

input = sys.stdin.readline

gears = []
for _ in range(4):
    gears.append(deque(map(int, input().strip())))
# board: gears steps=?

K = int(input())
for _ in range(K):
    num, d = map(int, input().split())
    num -= 1

    # 돌리기 전에 맞닿은 극이 다른지 저장
    differ = []
    for i in range(3):
        differ.append(gears[i][2] != gears[i + 1][6])

    todo = [(num, d)]
    now = d
    i = num
    while i > 0 and differ[i - 1]:
        now = now * -1
        i -= 1
        todo.append((i, now))
    now = d
    i = num
    while i < 3 and differ[i]:
        now = now * -1
        i += 1
        todo.append((i, now))

    for idx, way in todo:
        if way == 1:  # 시계
            gears[idx].appendleft(gears[idx].pop())
        else:
            gears[idx].append(gears[idx].popleft())
    # board: gears

score = 0
for i in range(4):
    if gears[i][0] == 1:
        score += pow(2, i)
print(score)
