#include <iostream>
#include <queue>
#include <vector>
#include <cstdlib>
#include <cstring>
using namespace std;

int N, L, R;
int people[55][55];
bool visited[55][55];
int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};
bool moved;

bool canOpen(int a, int b) {
    int diff = abs(a - b);
    if (diff >= L && diff <= R) return true;
    return false;
}

void bfs(int sx, int sy) {
    queue<pair<int, int>> q;
    vector<pair<int, int>> team;
    q.push({sx, sy});
    team.push_back({sx, sy});
    visited[sx][sy] = true;
    int sum = people[sx][sy];

    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d];
            int ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
            if (visited[nx][ny]) continue;
            if (canOpen(people[x][y], people[nx][ny])) {
                visited[nx][ny] = true;
                sum += people[nx][ny];
                q.push({nx, ny});
                team.push_back({nx, ny});
            }
        }
    }

    // 혼자면 연합이 아님
    int cnt = team.size();
    if (cnt == 1) return;
    moved = true;
    int avg = sum / cnt;
    for (int i = 0; i < cnt; i++) {
        people[team[i].first][team[i].second] = avg;
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N >> L >> R;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            cin >> people[i][j];
        }
    }
    // board: people size=N,N

    int day = 0;
    while (true) {
        moved = false;
        memset(visited, false, sizeof(visited));
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (!visited[i][j]) bfs(i, j);
            }
        }
        if (!moved) break;  // 이동 없으면 끝
        // board: people steps=2
        day++;
    }
    cout << day << "\n";
    return 0;
}
