#include <cstdio>

int K, M;
int board[5][5], tmp[5][5];
int wall[300], wallIdx;
bool visited[5][5];
int qr[25], qc[25];
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

void copyMap(int dst[5][5], int src[5][5]) {
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            dst[i][j] = src[i][j];
}

// (r, c)를 중심으로 시계 방향 90도 회전
void rotate90(int a[5][5], int r, int c) {
    int old[5][5];
    copyMap(old, a);
    for (int i = -1; i <= 1; i++)
        for (int j = -1; j <= 1; j++)
            a[r + j][c - i] = old[r + i][c + j];
}

// 유물을 0으로 지우고 지운 칸 수를 반환
int collect(int a[5][5]) {
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            visited[i][j] = false;

    int total = 0;
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            if (visited[i][j]) continue;
            visited[i][j] = true;
            qr[0] = i;
            qc[0] = j;
            int tail = 1;
            for (int head = 0; head < tail; head++) {
                for (int d = 0; d < 4; d++) {
                    int nr = qr[head] + dr[d];
                    int nc = qc[head] + dc[d];
                    if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue;
                    if (visited[nr][nc] || a[nr][nc] != a[i][j]) continue;
                    visited[nr][nc] = true;
                    qr[tail] = nr;
                    qc[tail] = nc;
                    tail++;
                }
            }
            if (tail >= 3) {
                total += tail;
                for (int p = 0; p < tail; p++) a[qr[p]][qc[p]] = 0;
            }
        }
    }
    return total;
}

int main() {
    scanf("%d %d", &K, &M);
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            scanf("%d", &board[i][j]);
    for (int i = 0; i < M; i++) scanf("%d", &wall[i]);

    for (int turn = 0; turn < K; turn++) {
        // 각도, 열, 행이 작은 순서로 탐색
        int best = 0, bestRot = 0, bestR = 0, bestC = 0;
        for (int rot = 1; rot <= 3; rot++) {
            for (int c = 1; c <= 3; c++) {
                for (int r = 1; r <= 3; r++) {
                    copyMap(tmp, board);
                    for (int i = 0; i < rot; i++) rotate90(tmp, r, c);
                    int value = collect(tmp);
                    if (value > best) {
                        best = value;
                        bestRot = rot;
                        bestR = r;
                        bestC = c;
                    }
                }
            }
        }
        if (best == 0) break;
        for (int i = 0; i < bestRot; i++) rotate90(board, bestR, bestC);

        // 연쇄 획득
        int score = 0;
        while (true) {
            int got = collect(board);
            if (got == 0) break;
            score += got;
            for (int c = 0; c < 5; c++)
                for (int r = 4; r >= 0; r--)
                    if (board[r][c] == 0) board[r][c] = wall[wallIdx++];
        }
        printf("%d ", score);
    }
    printf("\n");
    return 0;
}
