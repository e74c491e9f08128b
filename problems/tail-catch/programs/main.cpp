#include <cstdio>
#include <algorithm>
using namespace std;

int n, m, k;
int a[20][20];
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

// 팀마다 머리부터 꼬리까지의 좌표
int pr[5][400], pc[5][400], len[5];
bool visited[20][20];

bool inRange(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < n;
}

void trace(int t, int r, int c) {
    visited[r][c] = true;
    pr[t][len[t]] = r;
    pc[t][len[t]] = c;
    len[t]++;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (!inRange(nr, nc) || visited[nr][nc]) continue;
        // 머리에서 꼬리로 바로 가면 안 된다
        if (a[nr][nc] == 2 || (a[nr][nc] == 3 && a[r][c] == 2)) trace(t, nr, nc);
    }
}

void moveTeam(int t) {
    for (int i = len[t] - 1; i > 0; i--) {
        pr[t][i] = pr[t][i - 1];
        pc[t][i] = pc[t][i - 1];
    }
    // 머리는 뒷사람이 없는 쪽 길로 간다
    for (int d = 0; d < 4; d++) {
        int nr = pr[t][1] + dr[d], nc = pc[t][1] + dc[d];
        if (!inRange(nr, nc) || a[nr][nc] == 0) continue;
        if (nr == pr[t][2] && nc == pc[t][2]) continue;
        pr[t][0] = nr;
        pc[t][0] = nc;
    }
}

int throwBall(int turn) {
    int side = turn / n % 4;
    int line = turn % n;
    for (int s = 0; s < n; s++) {
        int r, c;
        if (side == 0) {
            r = line;
            c = s;
        } else if (side == 1) {
            r = n - 1 - s;
            c = line;
        } else if (side == 2) {
            r = n - 1 - line;
            c = n - 1 - s;
        } else {
            r = s;
            c = n - 1 - line;
        }
        for (int t = 0; t < m; t++) {
            for (int i = 0; i < len[t]; i++) {
                if (pr[t][i] == r && pc[t][i] == c) {
                    reverse(pr[t], pr[t] + len[t]);
                    reverse(pc[t], pc[t] + len[t]);
                    return (i + 1) * (i + 1);
                }
            }
        }
    }
    return 0;
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &a[i][j]);

    int cnt = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (a[i][j] == 1) {
                trace(cnt, i, j);
                cnt++;
            }
        }
    }

    int answer = 0;
    for (int turn = 0; turn < k; turn++) {
        for (int t = 0; t < m; t++) moveTeam(t);
        answer += throwBall(turn);
    }
    printf("%d\n", answer);
    return 0;
}
