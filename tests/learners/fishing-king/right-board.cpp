#include <cstdio>
using namespace std;

int R, C, M;
int sea[102][102];  // 상어 크기 저장, 크기가 다 달라서 번호로 씀
int moved[102][102];
int speed[10001];
int dir[10001];
int dr[5] = {0, -1, 1, 0, 0};
int dc[5] = {0, 0, 0, 1, -1};
int ans;

int reverseDir(int d) {
    if (d == 1) return 2;
    else if (d == 2) return 1;
    else if (d == 3) return 4;
    else return 3;
}

void fishing(int col) {
    for (int r = 1; r <= R; r++) {
        if (sea[r][col] != 0) {
            ans += sea[r][col];
            sea[r][col] = 0;
            break;
        }
    }
}

void moveOne(int r, int c) {
    int z = sea[r][c];
    int d = dir[z];
    int left = speed[z];
    // 벽까지 한번에 간다
    while (left > 0) {
        int gap;
        if (d == 1) gap = r - 1;
        else if (d == 2) gap = R - r;
        else if (d == 3) gap = C - c;
        else gap = c - 1;

        if (gap == 0) {
            d = reverseDir(d);
            continue;
        }
        if (gap > left) gap = left;
        r += dr[d] * gap;
        c += dc[d] * gap;
        left -= gap;
    }
    dir[z] = d;
    if (moved[r][c] < z) moved[r][c] = z;
}

void moveSharks() {
    for (int i = 1; i <= R; i++)
        for (int j = 1; j <= C; j++)
            moved[i][j] = 0;

    for (int i = 1; i <= R; i++)
        for (int j = 1; j <= C; j++)
            if (sea[i][j] > 0) moveOne(i, j);

    for (int i = 1; i <= R; i++)
        for (int j = 1; j <= C; j++)
            sea[i][j] = moved[i][j];
}

int main() {
    scanf("%d %d %d", &R, &C, &M);
    for (int i = 0; i < M; i++) {
        int r, c, s, d, z;
        scanf("%d %d %d %d %d", &r, &c, &s, &d, &z);
        // 시간초과 때문에 나머지 연산
        if (d <= 2) s %= (R - 1) * 2;
        else s %= (C - 1) * 2;
        sea[r][c] = z;
        speed[z] = s;
        dir[z] = d;
    }
    // board: sea size=R,C from=1

    for (int king = 1; king <= C; king++) {
        fishing(king);
        moveSharks();
        // board: sea/moved steps=2
    }
    printf("%d", ans);
    return 0;
}
