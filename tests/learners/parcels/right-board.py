N, M = map(int, input().split())
truck = [[0] * N for _ in range(N)]
boxes = {}  # 번호: [맨 윗줄, 맨 왼쪽 칸, 세로, 가로]


def paint(k, value):
    r, c, h, w = boxes[k]
    for i in range(r, r + h):
        for j in range(c, c + w):
            truck[i][j] = value


def how_far(k):
    r, c, h, w = boxes[k]
    count = 0
    for i in range(r + h, N):
        if sum(truck[i][c:c + w]) > 0:
            break
        count += 1
    return count


def gravity():
    while True:
        moved = False
        # 밑면이 아래에 있는 것부터
        for k in sorted(boxes, key=lambda x: -(boxes[x][0] + boxes[x][2])):
            dist = how_far(k)
            if dist > 0:
                paint(k, 0)
                boxes[k][0] += dist
                paint(k, k)
                moved = True
        if not moved:
            break


def is_free(k, side):
    r, c, h, w = boxes[k]
    for i in range(r, r + h):
        if side == 'L':
            way = truck[i][:c]
        else:
            way = truck[i][c + w:]
        if sum(way) > 0:
            return False
    return True


info = []
for _ in range(M):
    info.append(list(map(int, input().split())))
# board: truck

for k, h, w, c in info:
    # 격자 바로 위에서 떨어뜨린다
    boxes[k] = [-h, c - 1, h, w]
    boxes[k][0] += how_far(k)
    paint(k, k)
    # board: truck

side = 'L'
while len(boxes) > 0:
    for k in sorted(boxes):
        if is_free(k, side):
            print(k)
            paint(k, 0)
            del boxes[k]
            break

    gravity()
    # board: truck steps=2

    if side == 'L':
        side = 'R'
    else:
        side = 'L'
