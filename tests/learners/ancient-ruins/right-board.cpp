#include <cstdio>
#include <cstring>

int K, M;
int A[5][5];
int B[5][5];  // 돌려보는 용도
int used[5][5];
int wallNum[305], wallIdx;
int qr[30], qc[30];
int dr[4] = {1, -1, 0, 0};
int dc[4] = {0, 0, 1, -1};

void turn90(int a[5][5], int r, int c) {
    int t[3][3];
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            t[j][2 - i] = a[r - 1 + i][c - 1 + j];
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            a[r - 1 + i][c - 1 + j] = t[i][j];
}

// 3개 이상 붙은 조각을 0으로 만들고 개수 리턴
int getRelic(int a[5][5]) {
    int total = 0;
    memset(used, 0, sizeof(used));
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            if (used[i][j]) continue;
            int head = 0, tail = 0;
            qr[tail] = i;
            qc[tail++] = j;
            used[i][j] = 1;
            while (head < tail) {
                int r = qr[head];
                int c = qc[head++];
                for (int d = 0; d < 4; d++) {
                    int nr = r + dr[d];
                    int nc = c + dc[d];
                    if (nr < 0 || nr > 4 || nc < 0 || nc > 4) continue;
                    if (used[nr][nc] || a[nr][nc] != a[i][j]) continue;
                    used[nr][nc] = 1;
                    qr[tail] = nr;
                    qc[tail++] = nc;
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

void refill() {
    for (int c = 0; c < 5; c++)
        for (int r = 4; r >= 0; r--)
            if (A[r][c] == 0) A[r][c] = wallNum[wallIdx++];
}

int main() {
    scanf("%d %d", &K, &M);
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            scanf("%d", &A[i][j]);
    for (int i = 0; i < M; i++) scanf("%d", &wallNum[i]);
    // board: A

    for (int t = 0; t < K; t++) {
        int best = 0, bestR = 0, bestC = 0, bestRot = 0;
        // 각도, 열, 행 순서
        for (int rot = 1; rot <= 3; rot++) {
            for (int c = 1; c <= 3; c++) {
                for (int r = 1; r <= 3; r++) {
                    memcpy(B, A, sizeof(A));
                    for (int x = 0; x < rot; x++) turn90(B, r, c);
                    int value = getRelic(B);
                    if (value > best) {
                        best = value;
                        bestR = r;
                        bestC = c;
                        bestRot = rot;
                    }
                }
            }
        }
        if (best == 0) break;

        for (int x = 0; x < bestRot; x++) turn90(A, bestR, bestC);
        // board: A
        int sum = 0;
        while (1) {
            int got = getRelic(A);
            if (got == 0) break;
            // board: A
            sum += got;
            refill();
            // board: A
        }
        printf("%d ", sum);
    }
    return 0;
}
