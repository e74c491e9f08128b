#include <cstdio>
#include <queue>
using namespace std;

struct State {
    int rx, ry, bx, by, cnt;
};

int N, M;
char board[10][11];
bool visited[10][10][10][10];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

// 벽이나 구멍을 만날 때까지 굴리고 움직인 칸 수를 돌려준다
int roll(int &x, int &y, int d) {
    int dist = 0;
    while (board[x][y] != 'O' && board[x + dx[d]][y + dy[d]] != '#') {
        x += dx[d];
        y += dy[d];
        dist++;
    }
    return dist;
}

int bfs(State start) {
    queue<State> q;
    q.push(start);
    visited[start.rx][start.ry][start.bx][start.by] = true;
    while (!q.empty()) {
        State cur = q.front();
        q.pop();
        if (cur.cnt >= 10) break;
        for (int d = 0; d < 4; d++) {
            State s = cur;
            s.cnt++;
            int red = roll(s.rx, s.ry, d);
            int blue = roll(s.bx, s.by, d);
            if (board[s.bx][s.by] == 'O') continue;
            if (board[s.rx][s.ry] == 'O') return s.cnt;
            // 겹치면 더 멀리서 온 구슬이 한 칸 뒤에 선다
            if (s.rx == s.bx && s.ry == s.by) {
                if (red > blue) {
                    s.rx -= dx[d];
                    s.ry -= dy[d];
                } else {
                    s.bx -= dx[d];
                    s.by -= dy[d];
                }
            }
            if (visited[s.rx][s.ry][s.bx][s.by]) continue;
            visited[s.rx][s.ry][s.bx][s.by] = true;
            q.push(s);
        }
    }
    return -1;
}

int main() {
    scanf("%d %d", &N, &M);
    State start = {0, 0, 0, 0, 0};
    for (int i = 0; i < N; i++) {
        scanf("%s", board[i]);
        for (int j = 0; j < M; j++) {
            if (board[i][j] == 'R') {
                start.rx = i;
                start.ry = j;
            } else if (board[i][j] == 'B') {
                start.bx = i;
                start.by = j;
            }
        }
    }
    printf("%d\n", bfs(start));
    return 0;
}
