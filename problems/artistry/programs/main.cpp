#include <iostream>
using namespace std;

int n;
int a[29][29], b[29][29];
int group[29][29];
int groupSize[29 * 29 + 1];
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

int dfs(int r, int c, int id) {
    group[r][c] = id;
    int cnt = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (group[nr][nc] == 0 && a[nr][nc] == a[r][c]) cnt += dfs(nr, nc, id);
    }
    return cnt;
}

int getScore() {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            group[i][j] = 0;

    int id = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (group[i][j] == 0) {
                id++;
                groupSize[id] = dfs(i, j, id);
            }
        }
    }

    // 오른쪽, 아래만 보면 변을 한 번씩 센다
    int score = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            for (int d = 0; d < 2; d++) {
                int r = i + dr[d], c = j + dc[d];
                if (r >= n || c >= n || a[r][c] == a[i][j]) continue;
                score += (groupSize[group[i][j]] + groupSize[group[r][c]]) * a[i][j] * a[r][c];
            }
        }
    }
    return score;
}

void rotateSquare(int sr, int sc, int h) {
    for (int i = 0; i < h; i++)
        for (int j = 0; j < h; j++)
            b[sr + j][sc + h - 1 - i] = a[sr + i][sc + j];
}

void rotateAll() {
    int h = n / 2;
    // 십자는 반시계 방향
    for (int i = 0; i < n; i++) {
        b[h][i] = a[i][h];
        b[n - 1 - i][h] = a[h][i];
    }
    // 네 정사각형은 시계 방향
    rotateSquare(0, 0, h);
    rotateSquare(0, h + 1, h);
    rotateSquare(h + 1, 0, h);
    rotateSquare(h + 1, h + 1, h);

    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            a[i][j] = b[i][j];
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> a[i][j];

    int answer = getScore();
    for (int t = 0; t < 3; t++) {
        rotateAll();
        answer += getScore();
    }
    cout << answer << "\n";
    return 0;
}
