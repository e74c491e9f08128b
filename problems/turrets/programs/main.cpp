#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

struct Pos {
    int r, c;
};

int N, M, K;
int power[10][10];
int lastAttack[10][10];
bool involved[10][10];
bool visited[10][10];
Pos from[10][10];

// 우 하 좌 상
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

// 약한 포탑이 앞에 온다
bool cmp(Pos a, Pos b) {
    if (power[a.r][a.c] != power[b.r][b.c]) return power[a.r][a.c] < power[b.r][b.c];
    if (lastAttack[a.r][a.c] != lastAttack[b.r][b.c]) return lastAttack[a.r][a.c] > lastAttack[b.r][b.c];
    if (a.r + a.c != b.r + b.c) return a.r + a.c > b.r + b.c;
    return a.c > b.c;
}

void bfs(Pos start) {
    memset(visited, 0, sizeof(visited));
    queue<Pos> q;
    q.push(start);
    visited[start.r][start.c] = true;
    while (!q.empty()) {
        Pos cur = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = (cur.r + dr[d] + N) % N;
            int nc = (cur.c + dc[d] + M) % M;
            if (visited[nr][nc] || power[nr][nc] <= 0) continue;
            visited[nr][nc] = true;
            from[nr][nc] = cur;
            q.push({nr, nc});
        }
    }
}

void hit(int r, int c, int damage) {
    power[r][c] -= damage;
    involved[r][c] = true;
}

int main() {
    scanf("%d %d %d", &N, &M, &K);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++) scanf("%d", &power[r][c]);

    for (int turn = 1; turn <= K; turn++) {
        vector<Pos> v;
        for (int r = 0; r < N; r++)
            for (int c = 0; c < M; c++)
                if (power[r][c] > 0) v.push_back({r, c});
        if (v.size() == 1) break;

        sort(v.begin(), v.end(), cmp);
        Pos a = v.front();
        Pos t = v.back();

        memset(involved, 0, sizeof(involved));
        involved[a.r][a.c] = true;
        lastAttack[a.r][a.c] = turn;
        power[a.r][a.c] += N + M;
        int damage = power[a.r][a.c];

        bfs(a);
        hit(t.r, t.c, damage);
        if (visited[t.r][t.c]) {
            // 레이저
            Pos cur = from[t.r][t.c];
            while (cur.r != a.r || cur.c != a.c) {
                hit(cur.r, cur.c, damage / 2);
                cur = from[cur.r][cur.c];
            }
        } else {
            // 포탄: 공격자와 대상은 이미 표시되어 있어 빠진다
            for (int i = -1; i <= 1; i++) {
                for (int j = -1; j <= 1; j++) {
                    int nr = (t.r + i + N) % N;
                    int nc = (t.c + j + M) % M;
                    if (!involved[nr][nc]) hit(nr, nc, damage / 2);
                }
            }
        }

        // 정비
        for (int r = 0; r < N; r++)
            for (int c = 0; c < M; c++)
                if (power[r][c] > 0 && !involved[r][c]) power[r][c]++;
    }

    int answer = 0;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++) answer = max(answer, power[r][c]);
    printf("%d\n", answer);
    return 0;
}
