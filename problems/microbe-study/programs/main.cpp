#include <cstdio>
#include <cstring>
using namespace std;

int n, q;
int dish[15][15], nextDish[15][15];  // [x][y], 0은 빈 칸
bool visited[15][15];
int area[51], pieces[51];
int cellX[51][225], cellY[51][225];
bool touch[51][51];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

bool inRange(int x, int y) {
    return x >= 0 && x < n && y >= 0 && y < n;
}

void dfs(int x, int y, int id) {
    visited[x][y] = true;
    cellX[id][area[id]] = x;
    cellY[id][area[id]] = y;
    area[id]++;
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (inRange(nx, ny) && !visited[nx][ny] && dish[nx][ny] == id) dfs(nx, ny, id);
    }
}

// 무리의 첫 칸을 (x, y)에 놓을 수 있는지
bool canPut(int id, int x, int y) {
    for (int i = 0; i < area[id]; i++) {
        int nx = x + cellX[id][i] - cellX[id][0];
        int ny = y + cellY[id][i] - cellY[id][0];
        if (!inRange(nx, ny) || nextDish[nx][ny] != 0) return false;
    }
    return true;
}

void put(int id) {
    for (int x = 0; x < n; x++) {
        for (int y = 0; y < n; y++) {
            if (!canPut(id, x, y)) continue;
            for (int i = 0; i < area[id]; i++)
                nextDish[x + cellX[id][i] - cellX[id][0]][y + cellY[id][i] - cellY[id][0]] = id;
            return;
        }
    }
}

int main() {
    scanf("%d %d", &n, &q);
    for (int t = 1; t <= q; t++) {
        int x1, y1, x2, y2;
        scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
        for (int x = x1; x < x2; x++)
            for (int y = y1; y < y2; y++)
                dish[x][y] = t;

        memset(visited, 0, sizeof(visited));
        memset(area, 0, sizeof(area));
        memset(pieces, 0, sizeof(pieces));
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < n; y++) {
                if (dish[x][y] == 0 || visited[x][y]) continue;
                pieces[dish[x][y]]++;
                dfs(x, y, dish[x][y]);
            }
        }

        // 한 덩어리인 무리만 넓은 순서로 옮긴다
        memset(nextDish, 0, sizeof(nextDish));
        for (int s = n * n; s >= 1; s--)
            for (int id = 1; id <= t; id++)
                if (area[id] == s && pieces[id] == 1) put(id);
        memcpy(dish, nextDish, sizeof(dish));

        // 맞닿은 쌍마다 한 번씩 더한다
        memset(touch, 0, sizeof(touch));
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < n; y++) {
                for (int d = 0; d < 4; d++) {
                    int nx = x + dx[d], ny = y + dy[d];
                    if (inRange(nx, ny)) touch[dish[x][y]][dish[nx][ny]] = true;
                }
            }
        }
        int score = 0;
        for (int i = 1; i < t; i++)
            for (int j = i + 1; j <= t; j++)
                if (touch[i][j]) score += area[i] * area[j];
        printf("%d\n", score);
    }
    return 0;
}
