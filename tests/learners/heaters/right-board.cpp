#include <iostream>
#include <vector>
#include <queue>
#include <cstring>
using namespace std;

struct Heater {
    int x, y, dir;
};
struct Wind {
    int x, y, power;
};

int R, C, K, W;
int temper[22][22];
int delta[22][22];
bool wall[22][22][5];
bool visited[22][22];
vector<Heater> heaters;
vector<pair<int, int>> targets;
// 1 오른쪽 2 왼쪽 3 위 4 아래
int dx[5] = {0, 0, 0, -1, 1};
int dy[5] = {0, 1, -1, 0, 0};
int side[5][2] = {{0, 0}, {3, 4}, {3, 4}, {1, 2}, {1, 2}};

bool canGo(int x, int y, int d) {
    int nx = x + dx[d];
    int ny = y + dy[d];
    if (nx < 1 || ny < 1 || nx > R || ny > C) return false;
    return !wall[x][y][d];
}

void blow(Heater h) {
    memset(visited, 0, sizeof(visited));
    int d = h.dir;
    queue<Wind> q;
    q.push({h.x + dx[d], h.y + dy[d], 5});
    while (!q.empty()) {
        Wind cur = q.front();
        q.pop();
        if (visited[cur.x][cur.y]) continue;
        visited[cur.x][cur.y] = true;
        temper[cur.x][cur.y] += cur.power;
        if (cur.power == 1) continue;

        if (canGo(cur.x, cur.y, d)) {
            q.push({cur.x + dx[d], cur.y + dy[d], cur.power - 1});
        }
        // 대각선은 옆으로 먼저 가고 앞으로
        for (int k = 0; k < 2; k++) {
            int sd = side[d][k];
            if (!canGo(cur.x, cur.y, sd)) continue;
            int sx = cur.x + dx[sd];
            int sy = cur.y + dy[sd];
            if (!canGo(sx, sy, d)) continue;
            q.push({sx + dx[d], sy + dy[d], cur.power - 1});
        }
    }
}

void control() {
    memset(delta, 0, sizeof(delta));
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            for (int d = 1; d <= 4; d++) {
                if (!canGo(i, j, d)) continue;
                int nx = i + dx[d];
                int ny = j + dy[d];
                if (temper[i][j] > temper[nx][ny]) {
                    int v = (temper[i][j] - temper[nx][ny]) / 4;
                    delta[i][j] -= v;
                    delta[nx][ny] += v;
                }
            }
        }
    }
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            temper[i][j] += delta[i][j];
        }
    }
}

void coolOutside() {
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            if (i == 1 || i == R || j == 1 || j == C) {
                if (temper[i][j] > 0) temper[i][j]--;
            }
        }
    }
}

bool isDone() {
    for (auto p : targets) {
        if (temper[p.first][p.second] < K) return false;
    }
    return true;
}

void input() {
    cin >> R >> C >> K;
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            int a;
            cin >> a;
            if (a == 5) targets.push_back({i, j});
            else if (a != 0) heaters.push_back({i, j, a});
        }
    }
    cin >> W;
    for (int i = 0; i < W; i++) {
        int x, y, t;
        cin >> x >> y >> t;
        if (t == 0) {
            wall[x][y][3] = true;
            wall[x - 1][y][4] = true;
        } else {
            wall[x][y][1] = true;
            wall[x][y + 1][2] = true;
        }
    }
}

int main() {
    input();
    // board: temper size=R,C from=1
    int choco;
    for (choco = 1; choco <= 100; choco++) {
        for (auto h : heaters) blow(h);
        // board: temper
        control();
        // board: temper
        coolOutside();
        // board: temper
        if (isDone()) break;
    }
    cout << choco << '\n';
    return 0;
}
