#include <iostream>
#include <deque>
using namespace std;

int N, K, L;
int board[102][102]; // 0 빈칸, 1 사과, 2 뱀
char turnAt[10200];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

int main() {
    cin >> N >> K;
    for (int i = 0; i < K; i++) {
        int a, b;
        cin >> a >> b;
        board[a][b] = 1;
    }
    cin >> L;
    for (int i = 0; i < L; i++) {
        int t;
        char ch;
        cin >> t >> ch;
        turnAt[t] = ch;
    }

    deque<pair<int, int>> snake;
    snake.push_back({1, 1});
    board[1][1] = 2;
    int dir = 0;
    int sec = 0;
    while (true) {
        // board: board size=N,N from=1 marked==2
        sec++;
        int nx = snake.front().first + dx[dir];
        int ny = snake.front().second + dy[dir];
        if (nx < 1 || nx > N || ny < 1 || ny > N) break;
        if (board[nx][ny] == 2) break;

        if (board[nx][ny] == 0) {
            // 사과가 없으면 꼬리 자르기
            board[snake.back().first][snake.back().second] = 0;
            snake.pop_back();
        }
        board[nx][ny] = 2;
        snake.push_front({nx, ny});

        if (turnAt[sec] == 'D') dir = (dir + 1) % 4;
        else if (turnAt[sec] == 'L') dir = (dir + 3) % 4;
    }
    // board: board
    cout << sec;
    return 0;
}
