#include <cstdio>
#include <cstdlib>

int n, m, h, k;
int rx[9801], ry[9801], rd[9801];
bool caught[9801];
bool tree[100][100];
int route[19600], routeLen;  // 술래가 왕복하는 동안의 이동 방향
int sx, sy;
// 상, 우, 하, 좌
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

bool inRange(int x, int y) {
    return x >= 1 && x <= n && y >= 1 && y <= n;
}

void makeRoute() {
    int half = n * n - 1;
    for (int leg = 0; routeLen < half; leg++)
        for (int i = 0; i < leg / 2 + 1 && routeLen < half; i++)
            route[routeLen++] = leg % 4;
    // 돌아올 때는 역순, 반대 방향
    for (int i = half - 1; i >= 0; i--) route[routeLen++] = (route[i] + 2) % 4;
}

void moveRunners() {
    for (int i = 0; i < m; i++) {
        if (caught[i] || abs(rx[i] - sx) + abs(ry[i] - sy) > 3) continue;
        if (!inRange(rx[i] + dx[rd[i]], ry[i] + dy[rd[i]])) rd[i] = (rd[i] + 2) % 4;
        int nx = rx[i] + dx[rd[i]], ny = ry[i] + dy[rd[i]];
        if (nx == sx && ny == sy) continue;
        rx[i] = nx;
        ry[i] = ny;
    }
}

int look(int d) {
    int cnt = 0;
    for (int s = 0; s < 3; s++) {
        int x = sx + dx[d] * s, y = sy + dy[d] * s;
        if (!inRange(x, y) || tree[x][y]) continue;
        for (int i = 0; i < m; i++) {
            if (!caught[i] && rx[i] == x && ry[i] == y) {
                caught[i] = true;
                cnt++;
            }
        }
    }
    return cnt;
}

int main() {
    scanf("%d %d %d %d", &n, &m, &h, &k);
    // 종류 1(우), 2(하)가 그대로 방향 번호가 된다
    for (int i = 0; i < m; i++) scanf("%d %d %d", &rx[i], &ry[i], &rd[i]);
    for (int i = 0; i < h; i++) {
        int x, y;
        scanf("%d %d", &x, &y);
        tree[x][y] = true;
    }
    makeRoute();
    sx = sy = (n + 1) / 2;

    int score = 0;
    for (int t = 1; t <= k; t++) {
        moveRunners();
        int d = route[(t - 1) % routeLen];
        sx += dx[d];
        sy += dy[d];
        score += t * look(route[t % routeLen]);
    }
    printf("%d\n", score);
    return 0;
}
