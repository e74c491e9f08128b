#include <stdio.h>

int N, M;
int r, c, d;
int room[55][55];
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

int main() {
    scanf("%d %d", &N, &M);
    scanf("%d %d %d", &r, &c, &d);
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            scanf("%d", &room[i][j]);
        }
    }
    // board: room size=N,M marked>=2 changes steps=?

    int cnt = 0;
    while (1) {
        // 1. 현재 칸 청소
        if (room[r][c] == 0) {
            room[r][c] = 2;
            cnt++;
        }
        // board: room

        bool dirty = false;
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i];
            int nc = c + dc[i];
            if (room[nr][nc] == 0) dirty = true;
        }

        if (!dirty) {
            // 2. 후진
            int back = (d + 2) % 4;
            int nr = r + dr[back];
            int nc = c + dc[back];
            if (room[nr][nc] == 1) break;
            r = nr;
            c = nc;
        } else {
            // 3. 반시계 회전
            d = (d + 3) % 4;
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (room[nr][nc] == 0) {
                r = nr;
                c = nc;
            }
        }
    }
    printf("%d\n", cnt);
    return 0;
}
