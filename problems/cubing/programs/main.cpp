#include <cstdio>
#include <cstring>

enum { U, D, F, B, L, R };
const char NAME[] = "UDFBLR";
const char COLOR[] = "wyrogb";

// 각 면은 전개도에서 왼쪽 위부터 0 ~ 8번
char cube[6][9];

// 시계 방향으로 돌릴 때 옆면의 줄이 옮겨 가는 순서
int side[6][4] = {
    {F, L, B, R}, {F, R, B, L}, {U, R, D, L},
    {U, L, D, R}, {U, F, D, B}, {U, B, D, F}
};
int strip[6][4][3] = {
    {{0, 1, 2}, {0, 1, 2}, {0, 1, 2}, {0, 1, 2}},
    {{6, 7, 8}, {6, 7, 8}, {6, 7, 8}, {6, 7, 8}},
    {{6, 7, 8}, {0, 3, 6}, {2, 1, 0}, {8, 5, 2}},
    {{2, 1, 0}, {0, 3, 6}, {6, 7, 8}, {8, 5, 2}},
    {{0, 3, 6}, {0, 3, 6}, {0, 3, 6}, {8, 5, 2}},
    {{8, 5, 2}, {0, 3, 6}, {8, 5, 2}, {8, 5, 2}}
};

void turn(int f) {
    char old[6][9];
    memcpy(old, cube, sizeof(cube));
    // 돌리는 면 자체
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            cube[f][j * 3 + 2 - i] = old[f][i * 3 + j];
        }
    }
    // 맞닿은 네 줄
    for (int i = 0; i < 4; i++) {
        int next = (i + 1) % 4;
        for (int j = 0; j < 3; j++) {
            cube[side[f][next]][strip[f][next][j]] = old[side[f][i]][strip[f][i][j]];
        }
    }
}

int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        for (int f = 0; f < 6; f++) {
            for (int i = 0; i < 9; i++) cube[f][i] = COLOR[f];
        }
        int n;
        scanf("%d", &n);
        while (n--) {
            char face, sign;
            scanf(" %c%c", &face, &sign);
            int f = 0;
            while (NAME[f] != face) f++;
            // 반시계 한 번은 시계 세 번과 같다
            int times = (sign == '+') ? 1 : 3;
            for (int i = 0; i < times; i++) turn(f);
        }
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) printf("%c", cube[U][i * 3 + j]);
            printf("\n");
        }
    }
    return 0;
}
