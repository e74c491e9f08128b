#include <cstdio>
#include <cstring>

struct Group {
    int r, c, cnt, dir;
};

int N, M, K;
Group g[1001];
int total[100][100];
int owner[100][100]; // 그 칸에서 제일 큰 군집 번호
int dr[5] = {0, -1, 1, 0, 0};
int dc[5] = {0, 0, 0, -1, 1};
int rev[5] = {0, 2, 1, 4, 3};

void oneHour() {
    memset(total, 0, sizeof(total));
    for (int i = 0; i < K; i++) {
        if (g[i].cnt == 0) continue;
        g[i].r += dr[g[i].dir];
        g[i].c += dc[g[i].dir];
        int r = g[i].r;
        int c = g[i].c;
        if (r == 0 || c == 0 || r == N - 1 || c == N - 1) {
            g[i].cnt = g[i].cnt / 2;
            g[i].dir = rev[g[i].dir];
        }
        if (total[r][c] == 0 || g[owner[r][c]].cnt < g[i].cnt) owner[r][c] = i;
        total[r][c] += g[i].cnt;
    }
    // 합치기
    for (int i = 0; i < K; i++) {
        if (g[i].cnt == 0) continue;
        if (owner[g[i].r][g[i].c] == i) g[i].cnt = total[g[i].r][g[i].c];
        else g[i].cnt = 0;
    }
}

int main() {
    int T;
    scanf("%d", &T);
    for (int tc = 1; tc <= T; tc++) {
        scanf("%d %d %d", &N, &M, &K);
        for (int i = 0; i < K; i++) {
            scanf("%d %d %d %d", &g[i].r, &g[i].c, &g[i].cnt, &g[i].dir);
        }
        // board: total first=0 size=N,N
        for (int t = 0; t < M; t++) {
            oneHour();
            // board: total
        }
        int sum = 0;
        for (int i = 0; i < K; i++) sum += g[i].cnt;
        printf("#%d %d\n", tc, sum);
    }
    return 0;
}
