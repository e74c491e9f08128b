#include <cstdio>
#include <cstring>
#include <queue>
#include <algorithm>
using namespace std;

int n, k, l;
int a[32][32];  // 바깥은 물건(-1)으로 둘러싼다
int add[32][32], dist[32][32];
bool robot[32][32];
int robotR[50], robotC[50];
// 오른쪽, 아래, 왼쪽, 위
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

void moveRobot(int id) {
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> q;
    q.push({robotR[id], robotC[id]});
    dist[robotR[id]][robotC[id]] = 0;
    robot[robotR[id]][robotC[id]] = false;
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (a[nr][nc] == -1 || robot[nr][nc] || dist[nr][nc] != -1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }

    int best = n * n;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            if (a[r][c] > 0 && dist[r][c] != -1 && dist[r][c] < best) {
                best = dist[r][c];
                robotR[id] = r;
                robotC[id] = c;
            }
        }
    }
    robot[robotR[id]][robotC[id]] = true;
}

// 그 칸에서 한 번에 치울 수 있는 양
int amount(int r, int c) {
    return min(max(a[r][c], 0), 20);
}

void clean(int r, int c) {
    int best = -1, back = 0;
    for (int face = 0; face < 4; face++) {
        int sum = 0;
        for (int d = 0; d < 4; d++)
            if (d != (face + 2) % 4) sum += amount(r + dr[d], c + dc[d]);
        if (sum > best) {
            best = sum;
            back = (face + 2) % 4;
        }
    }
    a[r][c] -= amount(r, c);
    for (int d = 0; d < 4; d++)
        if (d != back) a[r + dr[d]][c + dc[d]] -= amount(r + dr[d], c + dc[d]);
}

int main() {
    scanf("%d %d %d", &n, &k, &l);
    memset(a, -1, sizeof(a));
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            scanf("%d", &a[r][c]);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &robotR[i], &robotC[i]);
        robot[robotR[i]][robotC[i]] = true;
    }

    for (int t = 0; t < l; t++) {
        for (int i = 0; i < k; i++) moveRobot(i);
        for (int i = 0; i < k; i++) clean(robotR[i], robotC[i]);

        // 먼지 축적
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (a[r][c] > 0) a[r][c] += 5;

        // 먼지 확산은 동시에 일어난다
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                int sum = 0;
                for (int d = 0; d < 4; d++) sum += max(a[r + dr[d]][c + dc[d]], 0);
                add[r][c] = sum / 10;
            }
        }
        int total = 0;
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (a[r][c] == 0) a[r][c] = add[r][c];
                total += max(a[r][c], 0);
            }
        }
        printf("%d\n", total);
    }
    return 0;
}
