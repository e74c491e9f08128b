#include <cstdio>
#include <cstring>

int L, N, Q;
int board[41][41];
int R[31], C[31], H[31], W[31];
int hp[31], damage[31];
bool pushed[31];

// 위 오른쪽 아래 왼쪽
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

// (r, c)에 놓인 id번 기사 아래에 value인 칸이 몇 개인지
int countCells(int id, int r, int c, int value) {
    int cnt = 0;
    for (int i = r; i < r + H[id]; i++)
        for (int j = c; j < c + W[id]; j++)
            if (board[i][j] == value) cnt++;
    return cnt;
}

// 같이 밀리는 기사를 표시한다. 누구라도 벽에 막히면 false
bool push(int id, int d) {
    pushed[id] = true;
    int nr = R[id] + dr[d];
    int nc = C[id] + dc[d];
    if (nr < 1 || nc < 1 || nr + H[id] - 1 > L || nc + W[id] - 1 > L) return false;
    if (countCells(id, nr, nc, 2) > 0) return false;

    for (int i = 1; i <= N; i++) {
        if (pushed[i] || hp[i] <= 0) continue;
        if (R[i] >= nr + H[id] || nr >= R[i] + H[i]) continue;
        if (C[i] >= nc + W[id] || nc >= C[i] + W[i]) continue;
        if (!push(i, d)) return false;
    }
    return true;
}

int main() {
    scanf("%d %d %d", &L, &N, &Q);
    for (int i = 1; i <= L; i++)
        for (int j = 1; j <= L; j++) scanf("%d", &board[i][j]);
    for (int i = 1; i <= N; i++) scanf("%d %d %d %d %d", &R[i], &C[i], &H[i], &W[i], &hp[i]);

    for (int q = 0; q < Q; q++) {
        int id, d;
        scanf("%d %d", &id, &d);
        if (hp[id] <= 0) continue;

        memset(pushed, 0, sizeof(pushed));
        if (!push(id, d)) continue;

        for (int i = 1; i <= N; i++) {
            if (!pushed[i]) continue;
            R[i] += dr[d];
            C[i] += dc[d];
            // 명령을 받은 기사는 피해가 없다
            if (i == id) continue;
            int traps = countCells(i, R[i], C[i], 1);
            hp[i] -= traps;
            damage[i] += traps;
        }
    }

    int answer = 0;
    for (int i = 1; i <= N; i++) {
        if (hp[i] > 0) answer += damage[i];
    }
    printf("%d\n", answer);
    return 0;
}
