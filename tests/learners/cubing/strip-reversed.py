import copy


def clock(face):
    temp = copy.deepcopy(face)
    for i in range(3):
        for j in range(3):
            face[j][2 - i] = temp[i][j]


def anti(face):
    temp = copy.deepcopy(face)
    for i in range(3):
        for j in range(3):
            face[2 - j][i] = temp[i][j]


T = int(input())
for tc in range(T):
    up = [['w', 'w', 'w'] for _ in range(3)]
    down = [['y', 'y', 'y'] for _ in range(3)]
    front = [['r', 'r', 'r'] for _ in range(3)]
    back = [['o', 'o', 'o'] for _ in range(3)]
    left = [['g', 'g', 'g'] for _ in range(3)]
    right = [['b', 'b', 'b'] for _ in range(3)]
    n = int(input())
    orders = input().split()
    for order in orders:
        # 윗면
        if order == 'U+':
            clock(up)
            for i in range(3):
                temp = front[0][i]
                front[0][i] = right[0][i]
                right[0][i] = back[0][i]
                back[0][i] = left[0][i]
                left[0][i] = temp
        elif order == 'U-':
            anti(up)
            for i in range(3):
                temp = front[0][i]
                front[0][i] = left[0][i]
                left[0][i] = back[0][i]
                back[0][i] = right[0][i]
                right[0][i] = temp
        # 아랫면
        elif order == 'D+':
            clock(down)
            for i in range(3):
                temp = front[2][i]
                front[2][i] = left[2][i]
                left[2][i] = back[2][i]
                back[2][i] = right[2][i]
                right[2][i] = temp
        elif order == 'D-':
            anti(down)
            for i in range(3):
                temp = front[2][i]
                front[2][i] = right[2][i]
                right[2][i] = back[2][i]
                back[2][i] = left[2][i]
                left[2][i] = temp
        # 앞면
        elif order == 'F+':
            clock(front)
            for i in range(3):
                temp = up[2][i]
                up[2][i] = left[2 - i][2]
                left[2 - i][2] = down[0][2 - i]
                down[0][2 - i] = right[i][0]
                right[i][0] = temp
        elif order == 'F-':
            anti(front)
            for i in range(3):
                temp = up[2][i]
                up[2][i] = right[i][0]
                right[i][0] = down[0][2 - i]
                down[0][2 - i] = left[2 - i][2]
                left[2 - i][2] = temp
        # 뒷면
        elif order == 'B+':
            clock(back)
            for i in range(3):
                temp = up[0][i]
                up[0][i] = right[i][2]
                right[i][2] = down[2][i]
                down[2][i] = left[2 - i][0]
                left[2 - i][0] = temp
        elif order == 'B-':
            anti(back)
            for i in range(3):
                temp = up[0][i]
                up[0][i] = left[2 - i][0]
                left[2 - i][0] = down[2][i]
                down[2][i] = right[i][2]
                right[i][2] = temp
        # 왼쪽 면
        elif order == 'L+':
            clock(left)
            for i in range(3):
                temp = up[i][0]
                up[i][0] = back[2 - i][2]
                back[2 - i][2] = down[i][0]
                down[i][0] = front[i][0]
                front[i][0] = temp
        elif order == 'L-':
            anti(left)
            for i in range(3):
                temp = up[i][0]
                up[i][0] = front[i][0]
                front[i][0] = down[i][0]
                down[i][0] = back[2 - i][2]
                back[2 - i][2] = temp
        # 오른쪽 면
        elif order == 'R+':
            clock(right)
            for i in range(3):
                temp = up[i][2]
                up[i][2] = front[i][2]
                front[i][2] = down[i][2]
                down[i][2] = back[2 - i][0]
                back[2 - i][0] = temp
        elif order == 'R-':
            anti(right)
            for i in range(3):
                temp = up[i][2]
                up[i][2] = back[2 - i][0]
                back[2 - i][0] = down[i][2]
                down[i][2] = front[i][2]
                front[i][2] = temp
    for i in range(3):
        line = ''
        for j in range(3):
            line = line + up[i][j]
        print(line)
