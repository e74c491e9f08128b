#include <cstdio>

int gear[4][8];
int dir[4]; // 이번 명령에서 도는 방향, 0이면 그대로

void turn(int g, int d) {
    int old[8];
    for (int i = 0; i < 8; i++) old[i] = gear[g][i];
    for (int i = 0; i < 8; i++) gear[g][(i + d + 8) % 8] = old[i];
}

int main() {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 8; j++) {
            scanf("%1d", &gear[i][j]);
        }
    }
    int K;
    scanf("%d", &K);
    while (K--) {
        int g, d;
        scanf("%d %d", &g, &d);
        g--;
        for (int i = 0; i < 4; i++) dir[i] = 0;
        dir[g] = d;
        // 왼쪽으로 전파
        for (int i = g; i > 0; i--) {
            if (gear[i][6] == gear[i - 1][2]) break;
            dir[i - 1] = -dir[i];
        }
        // 오른쪽으로 전파
        for (int i = g; i < 3; i++) {
            if (gear[i][2] == gear[i + 1][6]) break;
            dir[i + 1] = -dir[i];
        }
        // 방향을 다 정한 뒤에 한꺼번에 돌린다
        for (int i = 0; i < 4; i++) turn(i, dir[i]);
    }
    int score = 0;
    for (int i = 0; i < 4; i++) {
        if (gear[i][0] == 1) score += 1 << i;
    }
    printf("%d\n", score);
    return 0;
}
