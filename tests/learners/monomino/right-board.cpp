#include <stdio.h>

int N, score;
int map[10][10];  // 초록은 4~9행, 파랑은 4~9열

void dropGreen(int t, int y) {
    int r = 3;
    while (r < 9) {
        if (map[r + 1][y]) break;
        if (t == 2 && map[r + 1][y + 1]) break;
        r++;
    }
    map[r][y] = 1;
    if (t == 2) map[r][y + 1] = 1;
    if (t == 3) map[r - 1][y] = 1;
}

void dropBlue(int t, int x) {
    int c = 3;
    while (c < 9) {
        if (map[x][c + 1]) break;
        if (t == 3 && map[x + 1][c + 1]) break;
        c++;
    }
    map[x][c] = 1;
    if (t == 2) map[x][c - 1] = 1;
    if (t == 3) map[x + 1][c] = 1;
}

// row 줄을 없애고 위에 있는 것들을 한 칸씩 내림
void pushGreen(int row) {
    for (int i = row; i > 4; i--)
        for (int j = 0; j < 4; j++)
            map[i][j] = map[i - 1][j];
    for (int j = 0; j < 4; j++) map[4][j] = 0;
}

void pushBlue(int col) {
    for (int j = col; j > 4; j--)
        for (int i = 0; i < 4; i++)
            map[i][j] = map[i][j - 1];
    for (int i = 0; i < 4; i++) map[i][4] = 0;
}

void clearLines() {
    for (int i = 6; i < 10; i++) {
        int cnt = 0;
        for (int j = 0; j < 4; j++) cnt += map[i][j];
        if (cnt == 4) {
            score++;
            pushGreen(i);
        }
    }
    for (int j = 6; j < 10; j++) {
        int cnt = 0;
        for (int i = 0; i < 4; i++) cnt += map[i][j];
        if (cnt == 4) {
            score++;
            pushBlue(j);
        }
    }
}

// 연한 칸 처리
void special() {
    int g = 0, b = 0;
    for (int k = 4; k <= 5; k++) {
        if (map[k][0] || map[k][1] || map[k][2] || map[k][3]) g++;
        if (map[0][k] || map[1][k] || map[2][k] || map[3][k]) b++;
    }
    for (int k = 0; k < g; k++) pushGreen(9);
    for (int k = 0; k < b; k++) pushBlue(9);
}

int main(void) {
    scanf("%d", &N);
    // board: map marked==1
    for (int n = 0; n < N; n++) {
        int t, x, y;
        scanf("%d %d %d", &t, &x, &y);
        dropGreen(t, y);
        dropBlue(t, x);
        clearLines();
        special();
        // board: map steps=3
    }

    int tiles = 0;
    for (int i = 0; i < 10; i++)
        for (int j = 0; j < 10; j++)
            if (map[i][j]) tiles++;
    printf("%d\n%d\n", score, tiles);
    return 0;
}
