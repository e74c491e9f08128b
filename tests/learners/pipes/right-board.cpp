#include <iostream>
#include <queue>
using namespace std;

int N, M, R, C, L;
int tunnel[50][50];
int visited[50][50];
// 상 하 좌 우
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};
int opp[4] = {1, 0, 3, 2};
int pipeDir[8][4] = {
    {0, 0, 0, 0},
    {1, 1, 1, 1},
    {1, 1, 0, 0},
    {0, 0, 1, 1},
    {1, 0, 0, 1},
    {0, 1, 0, 1},
    {0, 1, 1, 0},
    {1, 0, 1, 0}};

void bfs() {
    queue<pair<int, int>> q;
    q.push(make_pair(R, C));
    visited[R][C] = 1;
    while (!q.empty()) {
        // board: visited every=q.size()
        int y = q.front().first;
        int x = q.front().second;
        q.pop();
        if (visited[y][x] == L) continue;
        for (int d = 0; d < 4; d++) {
            if (pipeDir[tunnel[y][x]][d] == 0) continue;
            int ny = y + dy[d];
            int nx = x + dx[d];
            if (ny < 0 || ny >= N || nx < 0 || nx >= M) continue;
            if (visited[ny][nx] != 0) continue;
            if (pipeDir[tunnel[ny][nx]][opp[d]] == 0) continue;
            visited[ny][nx] = visited[y][x] + 1;
            q.push(make_pair(ny, nx));
        }
    }
    // board: visited
}

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    for (int tc = 1; tc <= T; tc++) {
        cin >> N >> M >> R >> C >> L;
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < M; j++) {
                cin >> tunnel[i][j];
                visited[i][j] = 0;
            }
        }
        // board: visited first=0 size=N,M marked!=0
        bfs();
        int ans = 0;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                if (visited[i][j] > 0) ans++;
        cout << "#" << tc << " " << ans << "\n";
    }
    return 0;
}
