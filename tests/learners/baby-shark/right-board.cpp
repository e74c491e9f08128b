#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

int n;
int sea[22][22];
int dist[22][22];
int dx[4] = {-1, 0, 0, 1};
int dy[4] = {0, -1, 1, 0};
int sharkX, sharkY, sharkSize = 2, eaten;

void bfs() {
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> q;
    q.push({sharkX, sharkY});
    dist[sharkX][sharkY] = 0;
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 1 || ny < 1 || nx > n || ny > n) continue;
            if (dist[nx][ny] != -1 || sea[nx][ny] > sharkSize) continue;
            dist[nx][ny] = dist[x][y] + 1;
            q.push({nx, ny});
        }
    }
}

int main() {
    cin >> n;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            cin >> sea[i][j];
            if (sea[i][j] == 9) {
                sharkX = i;
                sharkY = j;
                sea[i][j] = 0;
            }
        }
    }
    // board: sea size=n,n from=1 spare=9
    int total = 0;
    while (true) {
        bfs();
        int best = 9999, bx = 0, by = 0;
        // 위에서부터, 왼쪽부터 보니까 같은 거리는 갱신 안 함
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                if (sea[i][j] > 0 && sea[i][j] < sharkSize && dist[i][j] != -1 && dist[i][j] < best) {
                    best = dist[i][j];
                    bx = i;
                    by = j;
                }
            }
        }
        if (bx == 0) break; // 엄마 호출
        total += best;
        sea[bx][by] = 0;
        sharkX = bx;
        sharkY = by;
        eaten++;
        if (eaten == sharkSize) {
            sharkSize++;
            eaten = 0;
        }
        // board: sea
    }
    cout << total << "\n";
}
