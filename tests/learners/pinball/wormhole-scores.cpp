#include <iostream>
#include <vector>
using namespace std;

int N;
int board[102][102];
vector<pair<int, int>> hole[11];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};
int change[6][4] = {{0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};

int play(int sx, int sy, int dir) {
    int x = sx, y = sy, score = 0;
    while (true) {
        x += dx[dir];
        y += dy[dir];
        int now = board[x][y];
        if (x == sx && y == sy) return score;
        if (now == -1) return score;
        if (now >= 1 && now <= 5) {
            dir = change[now][dir];
            score++;
        } else if (now >= 6) {
            int other = hole[now][0] == make_pair(x, y) ? 1 : 0;
            x = hole[now][other].first;
            y = hole[now][other].second;
            score += 1;
        }
    }
}

int main() {
    int T;
    cin >> T;
    for (int tc = 1; tc <= T; tc++) {
        cin >> N;
        for (int i = 6; i <= 10; i++) hole[i].clear();
        for (int i = 0; i <= N + 1; i++)
            for (int j = 0; j <= N + 1; j++) board[i][j] = 5;
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                cin >> board[i][j];
                if (board[i][j] >= 6) hole[board[i][j]].push_back({i, j});
            }
        }
        int answer = 0;
        for (int i = 1; i <= N; i++)
            for (int j = 1; j <= N; j++)
                for (int d = 0; d < 4 && board[i][j] == 0; d++) answer = max(answer, play(i, j, d));
        cout << "#" << tc << " " << answer << endl;
    }
    return 0;
}
