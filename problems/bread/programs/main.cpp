#include <iostream>
#include <queue>
using namespace std;

const int INF = 1000000;

int n, m;
int camp[16][16];
bool blocked[16][16];
int dist[16][16];
int storeR[31], storeC[31];
int curR[31], curC[31];
bool arrived[31];
// 상, 좌, 우, 하
int dr[4] = {-1, 0, 0, 1};
int dc[4] = {0, -1, 1, 0};

bool inRange(int r, int c) {
    return r >= 1 && r <= n && c >= 1 && c <= n;
}

// p번 사람의 편의점에서 각 칸까지의 거리
void bfs(int p) {
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            dist[i][j] = INF;
    queue<pair<int, int>> q;
    q.push({storeR[p], storeC[p]});
    dist[storeR[p]][storeC[p]] = 0;
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (!inRange(nr, nc) || blocked[nr][nc] || dist[nr][nc] != INF) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
}

void walk(int p) {
    bfs(p);
    int best = INF, dir = 0;
    for (int d = 0; d < 4; d++) {
        int nr = curR[p] + dr[d], nc = curC[p] + dc[d];
        if (inRange(nr, nc) && dist[nr][nc] < best) {
            best = dist[nr][nc];
            dir = d;
        }
    }
    curR[p] += dr[dir];
    curC[p] += dc[dir];
}

void enter(int p) {
    bfs(p);
    int best = INF;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            if (camp[i][j] == 1 && dist[i][j] < best) {
                best = dist[i][j];
                curR[p] = i;
                curC[p] = j;
            }
        }
    }
    blocked[curR[p]][curC[p]] = true;
}

int main() {
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cin >> camp[i][j];
    for (int p = 1; p <= m; p++) cin >> storeR[p] >> storeC[p];

    int t = 0, done = 0;
    while (done < m) {
        t++;
        for (int p = 1; p <= m && p < t; p++)
            if (!arrived[p]) walk(p);

        // 모두 움직인 뒤에 편의점을 막는다
        for (int p = 1; p <= m; p++) {
            if (!arrived[p] && curR[p] == storeR[p] && curC[p] == storeC[p]) {
                arrived[p] = true;
                blocked[curR[p]][curC[p]] = true;
                done++;
            }
        }

        if (t <= m) enter(t);
    }
    cout << t << "\n";
    return 0;
}
