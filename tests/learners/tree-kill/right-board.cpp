#include <iostream>

#define MAX_N 21

using namespace std;

int n, m, k, c;
int tree[MAX_N][MAX_N];
int add_tree[MAX_N][MAX_N];
int herb[MAX_N][MAX_N];  // 제초제가 남아있는 마지막 해
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};
int cx[4] = {-1, -1, 1, 1};
int cy[4] = {-1, 1, -1, 1};
long long answer;

bool is_outside(int x, int y) {
    return x < 0 || x >= n || y < 0 || y >= n;
}

void grow() {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (tree[i][j] <= 0) continue;
            for (int d = 0; d < 4; d++) {
                int nx = i + dx[d], ny = j + dy[d];
                if (is_outside(nx, ny)) continue;
                if (tree[nx][ny] > 0) tree[i][j]++;
            }
        }
    }
}

void breed(int year) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            add_tree[i][j] = 0;

    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (tree[i][j] <= 0) continue;
            int cnt = 0;
            for (int d = 0; d < 4; d++) {
                int nx = i + dx[d], ny = j + dy[d];
                if (is_outside(nx, ny)) continue;
                if (tree[nx][ny] == 0 && herb[nx][ny] < year) cnt++;
            }
            if (cnt == 0) continue;
            for (int d = 0; d < 4; d++) {
                int nx = i + dx[d], ny = j + dy[d];
                if (is_outside(nx, ny)) continue;
                if (tree[nx][ny] == 0 && herb[nx][ny] < year)
                    add_tree[nx][ny] += tree[i][j] / cnt;
            }
        }
    }

    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            tree[i][j] += add_tree[i][j];
}

int count_kill(int x, int y) {
    int sum = tree[x][y];
    for (int d = 0; d < 4; d++) {
        for (int len = 1; len <= k; len++) {
            int nx = x + cx[d] * len, ny = y + cy[d] * len;
            if (is_outside(nx, ny)) break;
            if (tree[nx][ny] <= 0) break;
            sum += tree[nx][ny];
        }
    }
    return sum;
}

void spray(int year) {
    int best = 0, bx = -1, by = -1;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (tree[i][j] <= 0) continue;
            int now = count_kill(i, j);
            if (now > best) {
                best = now;
                bx = i;
                by = j;
            }
        }
    }
    if (bx == -1) return;  // 나무가 하나도 없음

    answer += best;
    tree[bx][by] = 0;
    herb[bx][by] = year + c;
    for (int d = 0; d < 4; d++) {
        for (int len = 1; len <= k; len++) {
            int nx = bx + cx[d] * len, ny = by + cy[d] * len;
            if (is_outside(nx, ny)) break;
            if (tree[nx][ny] == -1) break;
            herb[nx][ny] = year + c;
            if (tree[nx][ny] == 0) break;  // 빈 칸까지는 뿌려짐
            tree[nx][ny] = 0;
        }
    }
}

int main() {
    cin >> n >> m >> k >> c;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> tree[i][j];
    // board: tree size=n,n

    for (int year = 1; year <= m; year++) {
        grow();
        // board: tree
        breed(year);
        // board: tree
        spray(year);
        // board: tree
    }
    cout << answer;
    return 0;
}
