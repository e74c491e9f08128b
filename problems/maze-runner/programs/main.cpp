#include <cstdlib>
#include <iostream>
using namespace std;

int N, M, K;
int maze[11][11];
int temp[11][11];
int pr[10], pc[10];
bool escaped[10];
int er, ec;
int total, remain;

// 상하를 먼저 본다
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

int getDist(int r, int c) {
    return abs(r - er) + abs(c - ec);
}

void moveAll() {
    for (int i = 0; i < M; i++) {
        if (escaped[i]) continue;
        for (int d = 0; d < 4; d++) {
            int nr = pr[i] + dr[d];
            int nc = pc[i] + dc[d];
            // 출구에 가까워지는 칸은 항상 미로 안이다
            if (getDist(nr, nc) < getDist(pr[i], pc[i]) && maze[nr][nc] == 0) {
                pr[i] = nr;
                pc[i] = nc;
                total++;
                break;
            }
        }
        if (pr[i] == er && pc[i] == ec) {
            escaped[i] = true;
            remain--;
        }
    }
}

bool inSquare(int r, int c, int top, int left, int s) {
    return r >= top && r < top + s && c >= left && c < left + s;
}

void turnPoint(int &r, int &c, int top, int left, int s) {
    int i = r - top;
    int j = c - left;
    r = top + j;
    c = left + s - 1 - i;
}

void turnSquare(int top, int left, int s) {
    for (int i = 0; i < s; i++)
        for (int j = 0; j < s; j++) temp[j][s - 1 - i] = maze[top + i][left + j];
    for (int i = 0; i < s; i++) {
        for (int j = 0; j < s; j++) {
            if (temp[i][j] > 0) temp[i][j]--;
            maze[top + i][left + j] = temp[i][j];
        }
    }
    for (int i = 0; i < M; i++) {
        if (inSquare(pr[i], pc[i], top, left, s)) turnPoint(pr[i], pc[i], top, left, s);
    }
    turnPoint(er, ec, top, left, s);
}

// 출구와 참가자를 담는 가장 작은 정사각형을 찾아 돌린다
void rotateMaze() {
    for (int s = 2; s <= N; s++) {
        for (int top = 1; top + s - 1 <= N; top++) {
            for (int left = 1; left + s - 1 <= N; left++) {
                if (!inSquare(er, ec, top, left, s)) continue;
                for (int i = 0; i < M; i++) {
                    if (!escaped[i] && inSquare(pr[i], pc[i], top, left, s)) {
                        turnSquare(top, left, s);
                        return;
                    }
                }
            }
        }
    }
}

int main() {
    cin >> N >> M >> K;
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++) cin >> maze[r][c];
    for (int i = 0; i < M; i++) cin >> pr[i] >> pc[i];
    cin >> er >> ec;

    remain = M;
    for (int t = 0; t < K; t++) {
        moveAll();
        if (remain == 0) break;
        rotateMaze();
    }

    cout << total << "\n";
    cout << er << " " << ec << "\n";
    return 0;
}
