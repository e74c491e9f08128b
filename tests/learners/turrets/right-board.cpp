#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

int N, M, K;
int board[11][11];
int lastAttack[11][11];
bool related[11][11];
bool visited[11][11];
int backX[11][11], backY[11][11];
// 우 하 좌 상
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};
int ax, ay, tx, ty;

// (x1, y1)이 (x2, y2)보다 약한지
bool weaker(int x1, int y1, int x2, int y2) {
    if (board[x1][y1] != board[x2][y2]) return board[x1][y1] < board[x2][y2];
    if (lastAttack[x1][y1] != lastAttack[x2][y2]) return lastAttack[x1][y1] > lastAttack[x2][y2];
    if (x1 + y1 != x2 + y2) return x1 + y1 > x2 + y2;
    return y1 > y2;
}

int countAlive() {
    int cnt = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            if (board[i][j] > 0) cnt++;
    return cnt;
}

void choose() {
    ax = ay = tx = ty = -1;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            if (board[i][j] <= 0) continue;
            if (ax == -1 || weaker(i, j, ax, ay)) {
                ax = i;
                ay = j;
            }
            if (tx == -1 || weaker(tx, ty, i, j)) {
                tx = i;
                ty = j;
            }
        }
    }
}

void hit(int x, int y, int damage) {
    board[x][y] -= damage;
    if (board[x][y] < 0) board[x][y] = 0;
    related[x][y] = true;
}

bool laser() {
    memset(visited, false, sizeof(visited));
    queue<pair<int, int>> q;
    q.push(make_pair(ax, ay));
    visited[ax][ay] = true;
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = (x + dx[d] + N) % N;
            int ny = (y + dy[d] + M) % M;
            if (visited[nx][ny] || board[nx][ny] == 0) continue;
            visited[nx][ny] = true;
            backX[nx][ny] = x;
            backY[nx][ny] = y;
            q.push(make_pair(nx, ny));
        }
    }
    if (!visited[tx][ty]) return false;

    hit(tx, ty, board[ax][ay]);
    // 경로 역추적
    int x = backX[tx][ty];
    int y = backY[tx][ty];
    while (!(x == ax && y == ay)) {
        hit(x, y, board[ax][ay] / 2);
        int px = backX[x][y];
        int py = backY[x][y];
        x = px;
        y = py;
    }
    return true;
}

void bomb() {
    hit(tx, ty, board[ax][ay]);
    for (int i = -1; i <= 1; i++) {
        for (int j = -1; j <= 1; j++) {
            if (i == 0 && j == 0) continue;
            int nx = (tx + i + N) % N;
            int ny = (ty + j + M) % M;
            if (nx == ax && ny == ay) continue;
            if (board[nx][ny] > 0) hit(nx, ny, board[ax][ay] / 2);
        }
    }
}

void repair() {
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            if (board[i][j] > 0 && !related[i][j]) board[i][j]++;
}

int main() {
    cin >> N >> M >> K;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            cin >> board[i][j];
    // board: board size=N,M

    for (int turn = 1; turn <= K; turn++) {
        if (countAlive() <= 1) break;
        memset(related, false, sizeof(related));
        choose();
        board[ax][ay] += N + M;
        lastAttack[ax][ay] = turn;
        related[ax][ay] = true;
        // board: board
        if (!laser()) bomb();
        // board: board steps=2
        repair();
        // board: board
    }

    int answer = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            if (board[i][j] > answer) answer = board[i][j];
    cout << answer << endl;
    return 0;
}
